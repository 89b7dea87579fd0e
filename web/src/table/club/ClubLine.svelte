<!-- @component A table's place in its club. It counts the viewer as present there, and leads them to their next seat. -->
<script lang="ts">
  import { ApiError, request } from "../../lib/api/http";
  import { Live } from "../../lib/api/live.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { Resource } from "../../lib/resource.svelte";
  import { Task } from "../../lib/ui/task.svelte";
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
  const route = $derived(`clubs/${club.id}/games/${view.id}`);
  const edition = $derived(`${isOver} ${club.absent} ${event?.corrected_at ?? 0}`);
  const counted = new Resource(
    (signal) => (edition ? request<Schemas["ClubGameView"]>("GET", route, undefined, signal) : null),
    { keep: true },
  );
  /** The club has been deleted, or the viewer is no member. */
  const isOutside = $derived(live.refusal || (counted.error instanceof ApiError && counted.error.status === 404));
  const wasAbsent = $derived(counted.value?.seats.some(({ member, absent }) => absent && member === event?.me));
  const isFree = $derived(isOver || seat < 0 || !!wasAbsent);
  const next = $derived(event?.my_tables.find((id) => id !== view.id));
  const own = $derived(counted.value?.seats[seat]);
  const change = $derived(own?.change ?? null);
  const unrated = $derived(club.unrated ?? counted.value?.unrated);
  const isSpoilt = $derived(unrated && ["takeback", "stand-in", "seat"].includes(unrated));
  const tooLate = $derived(
    view.trial && event?.status === "over" && (!isOver || view.updated_at >= (event.ends_at ?? 0)),
  );
  const goesOn = $derived(!view.trial && event && event.paired < event.planned_rounds);
  const awaitsRound = $derived(goesOn && event?.live && (wasAbsent ? event.entered : isOver));
  const enter = new Task(() => request("POST", `events/${club.event}/join`, {}));

  leadToNewTable(
    () => (event?.live ? event.my_tables : undefined),
    () => isFree,
  );
</script>

<!-- Once everyone has moved, the board has the room. -->
{#if !isOutside && (isFree || isSpoilt || tooLate || view.seq < view.seats.length)}
  <div class="row small" style:--target="38px">
    <p class="grow muted" style:flex-basis="18em">
      <a href="#{clubPath(club)}">{event?.name ?? t("club")}</a>
      {#if club.event}
        · {t(view.trial ? "track" : "place", { round: club.round ?? 0, number: club.number ?? 0 })}
      {/if}
      {#if change !== null}
        · <b>{t("rated.change", { change: signed(change) })}</b>
      {:else if !view.trial && !wasAbsent}
        · {t(unrated ? `unrated.${unrated}` : "rated")}
      {/if}
      {#if wasAbsent}
        <br><b>{t("absent")}</b>
      {:else if counted.value?.correction}
        <br><b>{t("corrected")} {own?.place ? t("corrected.place", { place: own.place }) : ""}</b>
      {/if}
      {#if tooLate}
        <br><b>{t("trial-over")}</b>
      {:else if awaitsRound && !next}
        <br>{t(event?.entered ? "next-round" : "sitting-out")}
      {/if}
    </p>
    {#if next && isFree}
      <a class="button primary" href="#/table/{next}">{t("to-seat")}</a>
    {:else if wasAbsent && goesOn && !event?.entered}
      <button type="button" class="button primary" disabled={enter.running} onclick={enter.run}>
        {t("enter-again")}
      </button>
    {/if}
  </div>
{/if}
