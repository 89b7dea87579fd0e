<!-- @component The rounds under way or last played. The earlier ones are fetched when they are asked for. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { formatList } from "../../lib/i18n";
  import { Resource } from "../../lib/resource.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { t } from "../model/locales";
  import type { ClubEvent, Round } from "../model/types";
  import { nameOf } from "../model/words";
  import GameList from "../parts/GameList.svelte";

  const { event }: { event: ClubEvent } = $props();
  let unfolded = $state(false);
  const whole = new Resource(
    (signal) => (unfolded ? request<ClubEvent>("GET", `events/${event.id}`, undefined, signal) : null),
    { keep: true },
  );
  const earlier = $derived(
    whole.value?.rounds.filter(({ number }) => !event.rounds.some((it) => it.number === number)),
  );
</script>

{#snippet round({ number, tables, byes }: Round)}
  {const track = $derived(event.tracks.length > 1 ? event.tracks[(number - 1) % event.tracks.length]?.name : null)}
  <section class="stack" style:--gap="8px" aria-label={t("round", { number })}>
    <h2>{t("round", { number })} <span class="muted small">{track}</span></h2>
    <GameList
      games={tables}
      title={({ number }) => t("table", { number })}
      me={event.me}
      organises={event.organiser && event.club}
    />
    {#if byes.length}
      <p class="muted">{t("round.bye", { names: formatList(byes.map((name) => nameOf({ name }))) })}</p>
    {/if}
  </section>
{/snippet}

{#each event.rounds.toReversed() as each (each.number)}
  {@render round(each)}
{/each}
{#if event.rounds.length < event.paired}
  <details style:order="1" bind:open={unfolded}>
    <summary>{t("round.earlier")}</summary>
    <div class="stack">
      {#if earlier}
        {#each earlier.toReversed() as each (each.number)}
          {@render round(each)}
        {/each}
      {:else if unfolded}
        <Pending error={whole.error} />
      {/if}
    </div>
  </details>
{/if}
