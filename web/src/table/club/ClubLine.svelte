<!-- @component A table's place in its club. It counts the viewer as present there, and leads them to their next seat. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { Live } from "../../lib/api/live.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { Resource } from "../../lib/resource.svelte";
  import { clubPath } from "../scene";
  import type { View } from "../types";
  import { leadToNewTable } from "./leading.svelte";
  import { signed, t } from "./locales";

  const { view, club }: { view: View; club: NonNullable<View["club"]> } = $props();
  const live = new Live<{ type: "event"; event: Schemas["EventView"] }>(() =>
    club.event ? `events/${club.event}/live?standings=false` : null,
  );
  const event = $derived(live.last.event?.event);
  const seat = $derived(view.seats.findIndex(({ mine }) => mine));
  const isOver = $derived(view.status === "over");
  const isFree = $derived(isOver || seat < 0);
  const next = $derived(event?.my_tables.find((id) => id !== view.id));
  const result = $derived(isOver && !view.trial ? `clubs/${club.id}/games/${view.id}` : null);
  const counted = new Resource((signal) =>
    result ? request<Schemas["ClubGameView"]>("GET", result, undefined, signal) : null,
  );
  const change = $derived(counted.value?.seats[seat]?.change ?? null);
  const unrated = $derived(counted.value?.unrated ?? club.unrated);
  const isSpoilt = $derived(unrated && ["takeback", "stand-in", "seat"].includes(unrated));
  const tooLate = $derived(view.trial && !isOver && event?.status === "over");
  const awaitsRound = $derived(isOver && event?.live && !view.trial && event.paired < event.planned_rounds);

  leadToNewTable(
    () => (event?.live ? event.my_tables : undefined),
    () => isFree,
  );
</script>

<!-- Once everyone has moved, the board has the room. -->
{#if !live.refusal && (isFree || isSpoilt || tooLate || view.seq < view.seats.length)}
  <div class="row small" style:--target="38px">
    <p class="grow muted">
      <a href="#{clubPath(club)}">{event?.name ?? t("club")}</a>
      {#if club.event}
        · {t(view.trial ? "track" : "place", { round: club.round ?? 0, number: club.number ?? 0 })}
      {/if}
      {#if change !== null}
        · <b>{t("rated.change", { change: signed(change) })}</b>
      {:else if !view.trial}
        · {t(unrated ? `unrated.${unrated}` : "rated")}
      {/if}
      {#if counted.value?.correction}
        <br>{t("corrected")}
      {/if}
      {#if tooLate}
        <br><b>{t("trial-over")}</b>
      {:else if awaitsRound && !next}
        <br>{t(event?.entered ? "next-round" : "sitting-out")}
      {/if}
    </p>
    {#if next && isFree}
      <a class="button primary" href="#/table/{next}">{t("to-seat")}</a>
    {/if}
  </div>
{/if}
