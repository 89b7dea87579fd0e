<script lang="ts">
  import { untrack } from "svelte";
  import { requestAsPlayer } from "../../lib/api/identity.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { Draft } from "../../lib/draft.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { BoardUi, Json, Setup } from "../../table/board-ui";
  import { t as table } from "../../table/locales";
  import ClockPicker from "../../table/setup/ClockPicker.svelte";
  import { t } from "../model/locales";
  import type { Club, ClubEvent, Format } from "../model/types";
  import { tablesFor } from "../model/words";
  import EventFields, { type Terms, termsBody } from "../parts/EventFields.svelte";
  import TrackList from "./TrackList.svelte";

  const FORMATS: Format[] = ["league", "swiss", "trial"];

  interface Playable {
    id: string;
    title: string;
    ui: BoardUi;
    options: Json;
  }

  interface Props {
    query: URLSearchParams;
    /** The club that the page was opened from. Without it, one of `clubs` or a new one is chosen. */
    club: Club | null;
    clubs: Schemas["ClubSummary"][];
    playable: Playable[];
  }

  const { query, club, clubs, playable }: Props = $props();
  const seatsFor = (count: number): Setup["seats"] => Array.from({ length: count }, () => ({ kind: "invite" }));

  const draft = untrack(() => {
    const format: Format = query.has("trial") ? "trial" : "league";
    const first = playable.find(({ id }) => id === query.get("game")) ?? playable[0];
    return new Draft(`event.${query}`, {
      club: club?.id ?? clubs[0]?.id ?? "",
      clubName: t("event.club.usual"),
      format: format as Format,
      game: first?.id ?? "",
      rated: true,
      terms: { name: format === "trial" ? t("format.trial") : "", rounds: 3, fill: null, deadline: "" } as Terms,
      setup: { options: first?.options ?? {}, seats: seatsFor(format === "trial" ? 1 : 2) } as Setup,
      earlier: [] as Json[],
    });
  });
  const plan = $derived(draft.value);
  const isTrial = $derived(plan.format === "trial");
  const offered = $derived(playable.filter(({ ui }) => (isTrial ? ui.seats.min === 1 : ui.seats.max > 1)));
  const ui = $derived((playable.find(({ id }) => id === plan.game) ?? playable[0])?.ui as BoardUi);
  const seats = $derived(plan.setup.seats.length);
  const sizes = $derived([2, 3, 4, 5, 6, 7, 8].filter((size) => size >= ui.seats.min && size <= ui.seats.max));
  const members = $derived(club?.members.length ?? 0);

  const roundsHint = $derived.by(() => {
    if (members < 2) return "";
    const tables = t("event.if-all", { count: members, tables: tablesFor(members, seats, !!plan.terms.fill) });
    const isRoundRobin = plan.format === "league" && seats === 2;
    return isRoundRobin ? `${tables} ${t("event.round-robin", { count: members - 1 + (members % 2) })}` : tables;
  });

  function chooseGame(game: string) {
    const options = structuredClone(playable.find(({ id }) => id === game)?.options ?? {});
    Object.assign(plan, { game, earlier: [], setup: { ...plan.setup, options } });
    fitSeats();
  }

  function chooseFormat(format: Format) {
    plan.format = format;
    if (offered[0] && !offered.some(({ id }) => id === plan.game)) chooseGame(offered[0].id);
    fitSeats();
  }

  function fitSeats() {
    plan.setup.seats = seatsFor(isTrial ? 1 : sizes.includes(seats) ? seats : (sizes[0] ?? 2));
  }

  const create = new Task(async (submitted: SubmitEvent) => {
    submitted.preventDefault();
    // Kept in the draft, so that a second try after a refusal founds no second club.
    plan.club ||= (await requestAsPlayer<Schemas["ClubLink"]>("POST", "clubs", { name: plan.clubName })).id;
    const { format, game, rated, setup, earlier, terms } = plan;
    const [options, ...further_options] = [...earlier, setup.options];
    const clock = isTrial ? undefined : setup.clock;
    const body = { format, game, rated, seats, clock, options, further_options, ...termsBody(format, terms) };
    const { id } = await requestAsPlayer<ClubEvent>("POST", `clubs/${plan.club}/events`, body);
    draft.forget();
    navigate(`/event/${id}`, { replace: true });
  });
</script>

<div class="columns">
  <div class="stack">
    <form id="event" class="card stack" onsubmit={create.run}>
      {#if !club}
        {#if clubs.length}
          <label class="field">
            <span>{t("event.club")}</span>
            <select class="input" bind:value={plan.club}>
              {#each clubs as { id, name } (id)}
                <option value={id}>{name}</option>
              {/each}
              <option value="">{t("event.club.new")}</option>
            </select>
          </label>
        {/if}
        {#if !plan.club}
          <label class="field">
            <span>{t("event.club.name")}</span>
            <input class="input" required pattern=".*\S.*" maxlength="80" bind:value={plan.clubName}>
          </label>
        {/if}
      {:else}
        <Segmented
          label={t("event.format")}
          options={FORMATS.map((value) => ({ value, label: t(`format.${value}`) }))}
          value={plan.format}
          onchange={chooseFormat}
        />
      {/if}
      <p class="muted small">{t(`format.${plan.format}.hint`)}</p>
      {#if offered.length > 1}
        <Segmented
          label={t("game")}
          options={offered.map(({ id, title }) => ({ value: id, label: title }))}
          value={plan.game}
          onchange={chooseGame}
        />
      {/if}
      {#if !isTrial}
        <div class="field">
          <span>{t("event.seats")}</span>
          <Segmented
            label={t("event.seats")}
            options={sizes.map((value) => ({ value, label: String(value) }))}
            value={seats}
            onchange={(size) => (plan.setup.seats = seatsFor(size))}
          />
        </div>
      {/if}
      <EventFields bind:terms={plan.terms} format={plan.format} hasComputer={!!ui.computer} {roundsHint} />
      {#if !isTrial}
        <Switch label={t("event.rated")} bind:checked={plan.rated} />
      {/if}
    </form>
    {#if !isTrial}
      <section class="card stack">
        <h2>{table("clock")}</h2>
        <ClockPicker bind:clock={plan.setup.clock} {ui} here={false} />
      </section>
    {/if}
  </div>
  <div class="stack">
    {#if ui.Options}
      <section class="card stack" aria-label={table("rules")}><ui.Options bind:setup={plan.setup} /></section>
    {/if}
    {#if ui.preview}
      <TrackList {ui} {seats} current={plan.setup.options} bind:earlier={plan.earlier} />
    {/if}
  </div>
</div>
<button type="submit" form="event" class="button primary" disabled={create.running}>
  {t(isTrial ? "event.create.trial" : "event.create")}
</button>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }

  button {
    --target: 50px;
    position: sticky;
    z-index: 2;
    bottom: calc(12px + env(safe-area-inset-bottom));
    align-self: center;
    width: min(100%, 380px);
    box-shadow: var(--shadow);
  }
</style>
