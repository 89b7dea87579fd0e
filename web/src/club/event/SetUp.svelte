<!-- @component One of an event's tracks and its rules. They never change, so they are fetched once. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { Resource } from "../../lib/resource.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import type { Json } from "../../table/board-ui";
  import { t as place } from "../../table/club/locales";
  import { type Games, loadBoard } from "../../table/games";
  import Preview from "../../table/lobby/Preview.svelte";
  import { t as table } from "../../table/locales";
  import { clockRule } from "../../table/time";
  import { t } from "../model/locales";
  import type { ClubEvent } from "../model/types";

  const { games, event, number }: { games: Games; event: ClubEvent; number: number } = $props();
  const route = $derived(`events/${event.id}/tracks/${number}`);
  const game = $derived(event.game);
  const loaded = new Resource((signal) =>
    Promise.all([loadBoard(games, game), request<Json>("GET", route, undefined, signal)]),
  );
  const terms = $derived(
    event.format === "trial"
      ? []
      : [t("event.tables", { seats: event.seats }), place(event.rated ? "rated" : "unrated.friendly")],
  );
</script>

{#if loaded.value}
  {const [ui, options] = $derived(loaded.value)}
  <Preview {ui} {options} />
  <ul class="plain row" style:gap="4px" aria-label={table("rules")}>
    {#each [...ui.rules(options, event.seats), clockRule(event.clock), ...terms] as rule, index (index)}
      <li class="chip">{rule}</li>
    {/each}
  </ul>
{:else}
  <Pending error={loaded.error} />
{/if}
