<!-- @component A trial's tracks, each with the way to a run, for one person after the other where they share a device. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { request } from "../../lib/api/http";
  import { navigate } from "../../lib/router.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { Games } from "../../table/games";
  import OtherPeople from "../../table/lobby/OtherPeople.svelte";
  import { t as table } from "../../table/locales";
  import type { View } from "../../table/types";
  import { joinPath, keptInvitation } from "../model/feeds.svelte";
  import { t } from "../model/locales";
  import type { ClubEvent } from "../model/types";
  import SetUp from "./SetUp.svelte";

  /** With `handOver`, the page was opened for the next person. */
  const { games, event, handOver }: { games: Games; event: ClubEvent; handOver: boolean } = $props();
  const own = $derived(event.standings.find(({ member }) => member === event.me));
  const isOpen = $derived(event.status !== "over");
  const nextPerson = untrack(() => {
    const code = keptInvitation(event.club).value;
    const path = code && `${joinPath(event.club, code, event.id)}&next`;
    if (path && handOver && isOpen) navigate(path, { replace: true });
    return path;
  });

  const run = new Task(async (track: number) => {
    navigate(`/table/${(await request<View>("POST", `events/${event.id}/runs`, { track })).id}`);
  });
</script>

<div class="tracks">
  {#each event.tracks.keys() as index (index)}
    {const number = index + 1}
    {const best = $derived(own?.best[index])}
    <section class="card stack" aria-label={t("track", { number })}>
      <div class="row">
        <h2 class="grow">{t("track", { number })}</h2>
        {#if best}
          <span class="muted small">{t("track.best", { count: best })}</span>
        {/if}
      </div>
      <SetUp {games} {event} {number} />
      {#if isOpen}
        <button
          type="button"
          class={["button", { primary: !event.organiser }]}
          disabled={run.running}
          onclick={() => run.run(number)}
        >
          {table("trial.start")}
        </button>
      {/if}
    </section>
  {/each}
</div>
{#if isOpen && nextPerson}
  <div class="row">
    <p class="grow">{own ? table("trial.as", { name: own.name }) : ""}</p>
    <a class="button" href="#{nextPerson}">{table("people.next")}</a>
  </div>
  <OtherPeople />
{/if}

<style>
  .tracks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    gap: 12px;
  }

  h2.grow,
  p.grow {
    flex-basis: auto;
  }

  button {
    margin-top: auto;
  }
</style>
