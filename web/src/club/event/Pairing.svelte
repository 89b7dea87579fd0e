<!-- @component For an organiser: who would be paired, and the tap that does it. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../model/locales";
  import type { Club, ClubEvent } from "../model/types";
  import { someNames, tablesFor } from "../model/words";
  import Invitation from "../parts/Invitation.svelte";
  import Entrants from "./Entrants.svelte";

  const { event, club, here }: { event: ClubEvent; club: Club; here: Set<string> } = $props();
  const entered = $derived(event.standings.filter(({ active }) => active));
  const away = $derived(event.live ? entered.filter(({ member }) => !here.has(member)).map(({ name }) => name) : []);
  const running = $derived(event.rounds.flatMap(({ tables }) => tables).filter((game) => !game.finished_at).length);
  const number = $derived(event.paired + 1);
  const isTrial = $derived(event.format === "trial");
  let open = $state<"entrants" | "early" | null>(null);

  const ask = (early = false) => request("POST", `events/${event.id}/rounds`, { number, early });
  const pair = new Task(() => ask());
</script>

{#if club.members.length === 1}
  <section class="card stack">
    <h2>{t("invite")}</h2>
    <Invitation {club} event={event.id} />
  </section>
{:else if number <= event.planned_rounds}
  <section class="card stack" aria-label={t("organiser")}>
    <h2>{t("organiser")}</h2>
    <p>
      {#if isTrial}
        {t("event.entrants", { count: entered.length })}. {t("pair.trial.hint")}
      {:else if entered.length < 2}
        {t("pair.few")}
      {:else}
        {running ? t("pair.running", { count: running }) : ""}
        {t("pair.plan", { count: entered.length, tables: tablesFor(entered.length, event.seats, !!event.fill) })}
        {event.clock.seconds && !running ? t("pair.clocks") : ""}
      {/if}
    </p>
    {#if away.length && !running}
      <p class="notice warning small">{t("pair.away", { names: someNames(away) })}</p>
    {/if}
    <div class="row">
      {#if running && event.format === "league" && !event.live}
        <button type="button" class="button grow" onclick={() => (open = "early")}>
          {t("pair.early", { number })}
        </button>
      {:else}
        <button
          type="button"
          class="button primary grow"
          disabled={pair.running || running > 0 || entered.length < (isTrial ? 1 : 2)}
          onclick={pair.run}
        >
          {t(isTrial ? "pair.trial" : "pair", { number })}
        </button>
      {/if}
      <button type="button" class="button grow" onclick={() => (open = "entrants")}>{t("entrants")}</button>
    </div>
  </section>
{/if}

{#if open === "entrants"}
  <Entrants {event} {club} {here} onclose={() => (open = null)} />
{:else if open === "early"}
  <Confirm
    title={t("pair.early", { number })}
    text={t("pair.early.text")}
    onconfirm={() => ask(true)}
    onclose={() => (open = null)}
  />
{/if}

<style>
  .grow {
    flex-basis: auto;
  }
</style>
