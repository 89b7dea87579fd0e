<!-- @component A club's events: those under way and the last to end, and on a tap all. -->
<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import Plus from "@lucide/svelte/icons/plus";
  import Timer from "@lucide/svelte/icons/timer";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { request } from "../../lib/api/http";
  import { Task } from "../../lib/ui/task.svelte";
  import { type Games, gameTitle } from "../../table/games";
  import { t } from "../model/locales";
  import type { Club, EventSummary } from "../model/types";
  import { progress } from "../model/words";
  import LinkCard from "../parts/LinkCard.svelte";

  /** How many of the events that have ended come with the club. */
  const LAST_EVENTS = 5;

  const { games, club }: { games: Games; club: Club } = $props();
  let all = $state.raw<EventSummary[] | null>(null);
  const older = $derived(all?.filter(({ id }) => !club.events.some((event) => event.id === id)) ?? []);
  const showAll = new Task(async () => (all = await request<EventSummary[]>("GET", `clubs/${club.id}/events`)));

  function entry(event: Club["events"][number]): string[] {
    return event.status === "over"
      ? []
      : [event.entered ? t("event.entered") : t("event.entrants", { count: event.entrants })];
  }
</script>

{#snippet card(event: EventSummary, more: string[] = [])}
  <LinkCard
    path="/event/{event.id}"
    icon={event.status === "over" ? Flag : event.format === "trial" ? Timer : Trophy}
    title={event.name}
    detail={[gameTitle(games, event.game), t(`format.${event.format}`), progress(event), ...more].join(" · ")}
  />
{/snippet}

<section class="stack" style:--gap="8px" aria-label={t("events")}>
  <div class="row">
    <h2 class="grow">{t("events")}</h2>
    {#if club.organiser}
      <a class="button" href="#/new-event?club={club.id}"><Plus size={18} />{t("events.new")}</a>
    {/if}
  </div>
  {#each club.events as event (event.id)}
    {@render card(event, entry(event))}
  {:else}
    <p class="muted">{t(club.organiser ? "events.first" : "events.none")}</p>
  {/each}
  {#each older as event (event.id)}
    {@render card(event)}
  {/each}
  {#if !all && club.events.filter(({ status }) => status === "over").length >= LAST_EVENTS}
    <button type="button" class="button quiet" disabled={showAll.running} onclick={showAll.run}>
      {t("events.all")}
    </button>
  {/if}
</section>
