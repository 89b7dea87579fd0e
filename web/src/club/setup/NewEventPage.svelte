<!-- @component Sets up an event. Opened from a track and not from a club, it can found the class too. -->
<script lang="ts">
  import { request, token } from "../../lib/api/http";
  import { checkPlayer } from "../../lib/api/identity.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { type GamesPageProps, loadBoard } from "../../table/games";
  import { t } from "../model/locales";
  import type { Club } from "../model/types";
  import { boardGames } from "../parts/GameChoice.svelte";
  import UpLink from "../parts/UpLink.svelte";
  import EventForm from "./EventForm.svelte";

  const { query, games }: GamesPageProps = $props();

  async function open() {
    await checkPlayer();
    const boards = boardGames(games).map(async ({ id, title }) => {
      const ui = await loadBoard(games, id);
      return {
        id,
        title,
        ui,
        options: (await ui.defaults(id === query.get("game") ? query : new URLSearchParams())).options,
      };
    });
    const [club, own, playable] = await Promise.all([
      query.has("club") ? request<Club>("GET", `clubs/${encodeURIComponent(query.get("club") ?? "")}`) : null,
      token.value ? request<Schemas["ClubSummary"][]>("GET", "clubs") : [],
      Promise.all(boards),
    ]);
    return { club, clubs: own.filter(({ organiser }) => organiser), playable };
  }

  const opening = $derived(open());
</script>

{#snippet above()}
  {#await opening.catch(() => null) then loaded}
    {#if loaded?.club}
      <UpLink path="/club/{loaded.club.id}" label={loaded.club.name} />
    {/if}
  {/await}
{/snippet}

<Page title={t(query.has("trial") ? "event.class-trial" : "events.new")} wide {above}>
  {#await opening}
    <Spinner />
  {:then loaded}
    <EventForm {...loaded} {query} />
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
