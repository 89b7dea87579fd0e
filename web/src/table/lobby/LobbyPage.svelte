<script lang="ts" module>
  import { Stored } from "../../lib/stored.svelte";

  const seen = new Stored("lobby.seen", true);
</script>

<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { token } from "../../lib/api/http";
  import { playerName } from "../../lib/api/identity.svelte";
  import { t as common } from "../../lib/locales";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import type { GamesPageProps } from "../games";
  import { type Format, loadFormats } from "./formats";
  import GameFormats from "./GameFormats.svelte";
  import { Lobby } from "./lobby.svelte";
  import { t } from "./locales";
  import OpenTables from "./OpenTables.svelte";
  import PeopleHere from "./PeopleHere.svelte";
  import Waits from "./Waits.svelte";

  const { games }: GamesPageProps = $props();
  const lobby = new Lobby();
  let formats = $state.raw<Format[] | null>(null);
  let failure = $state.raw<unknown>(null);

  $effect(() => {
    // The others see the name that the server had when the socket opened.
    void [token.value, playerName.value];
    return lobby.follow(seen.value);
  });

  $effect(() => {
    if (!lobby.lost && !untrack(() => formats))
      loadFormats(games).then(
        (loaded) => (formats = loaded),
        (error) => (failure = error),
      );
  });

  onDestroy(() => lobby.leave());
</script>

<Page title={common("lobby")} wide>
  {#if !formats || !lobby.offers}
    <Pending error={lobby.lost ? common("error.unreachable") : formats ? null : failure} />
  {:else}
    <p class="muted intro">{t("intro")}</p>
    <div class="columns">
      <div class="stack formats">
        {#each games.filter((game) => game.board) as game (game.id)}
          <GameFormats {game} formats={formats.filter((format) => format.game === game.id)} {lobby} />
        {/each}
      </div>
      <div class="people"><PeopleHere {formats} {lobby} bind:seen={seen.value} /></div>
      <div class="stack tables"><OpenTables {games} offers={lobby.offers} /></div>
    </div>
    <Waits {games} {formats} {lobby} />
  {/if}
</Page>

<style>
  .intro {
    margin-top: -8px;
  }

  .columns {
    display: grid;
    grid-template: "formats" "people" "tables" / minmax(0, 1fr);
    align-items: start;
    gap: 12px;

    @media (width >= 860px) {
      grid-template: "formats people" auto "tables people" 1fr / minmax(0, 1fr) 360px;
      gap: 16px;
    }
  }

  .formats {
    grid-area: formats;
  }

  .people {
    grid-area: people;
  }

  .tables {
    grid-area: tables;
  }
</style>
