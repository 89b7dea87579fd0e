<!-- @component What an organiser can do about a game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { request } from "../../lib/api/http";
  import { t as common } from "../../lib/locales";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { LEVELS } from "../../table/strength";
  import { t } from "../model/locales";
  import type { ClubGame, Fill } from "../model/types";
  import { nameOf, playersOf } from "../model/words";

  interface Props {
    club: string;
    game: ClubGame;
    title: string;
    onchange?(): void;
    onclose(): void;
  }

  const { club, game, title, onchange, onclose }: Props = $props();
  const isOver = $derived(game.finished_at !== null);
  const people = $derived([...game.seats.entries()].filter(([, seat]) => seat.member && !seat.absent));
  let doing = $state<"absent" | "end" | "correct" | null>(untrack(() => (isOver ? "correct" : null)));
  let places = $state(untrack(() => game.seats.map((seat) => (seat.absent ? null : (seat.place ?? 1)))));
  let note = $state("");
  let absent = $state<number | null>(null);
  let substitute = $state<Fill>(null);

  async function send(method: string, route: string, body?: object) {
    await request(method, `clubs/${club}/games/${game.id}/${route}`, body);
    onchange?.();
    onclose();
  }

  const submit = new Task((event: SubmitEvent) => {
    event.preventDefault();
    if (doing === "absent") return send("POST", "absence", { seat: absent, substitute });
    return send("PUT", "result", { places, note: note.trim() || null });
  });
</script>

{#if doing === "end"}
  <Confirm title={t("end")} text={t("end.text")} onconfirm={() => send("POST", "end")} {onclose} />
{:else if doing === "absent"}
  <Dialog title={t("absent.who")} {onclose}>
    <form class="stack" onsubmit={submit.run}>
      <div class="row" role="radiogroup" aria-label={t("absent.who")}>
        {#each people as [index, seat] (index)}
          <label class="button custom-input">
            <input type="radio" class="visually-hidden" value={index} bind:group={absent}>
            {nameOf(seat)}
          </label>
        {/each}
      </div>
      <label class="field">
        <span>{t("absent.then")}</span>
        <select class="input" bind:value={substitute}>
          <option value={null}>{t("absent.forfeit")}</option>
          {#each LEVELS as level (level)}
            <option value={level}>{t("absent.substitute", { level: common(`level.${level}`) })}</option>
          {/each}
        </select>
      </label>
      <p class="muted small">{t("absent.text")}</p>
      <button type="submit" class="button primary" disabled={absent === null || submit.running}>{t("save")}</button>
    </form>
  </Dialog>
{:else if doing === "correct"}
  <Dialog title={t(isOver ? "correct" : "correct.set")} {onclose}>
    <form class="stack" onsubmit={submit.run}>
      {#each game.seats as seat, index (index)}
        <label class="row nowrap">
          <span class="grow">{nameOf(seat)}</span>
          <select class="input" aria-label={nameOf(seat)} bind:value={places[index]}>
            {#each game.seats.keys() as place (place)}
              <option value={place + 1}>{t("seat.place", { place: place + 1 })}</option>
            {/each}
            <option value={null}>{t("seat.absent")}</option>
          </select>
        </label>
      {/each}
      <label class="field">
        <span>{t("correct.note")}</span>
        <input class="input" maxlength="200" bind:value={note}>
      </label>
      <p class="muted small">{isOver ? "" : t("correct.ends")} {t("correct.text")}</p>
      <button type="submit" class="button primary" disabled={submit.running}>{t("save")}</button>
    </form>
  </Dialog>
{:else}
  <Dialog {title} {onclose}>
    <p>{playersOf(game)}</p>
    {#if game.event && !isOver}
      <button type="button" class="button" onclick={() => (doing = "absent")}>{t("absent")}</button>
    {/if}
    {#if !isOver}
      <button type="button" class="button" onclick={() => (doing = "end")}>{t("end")}</button>
    {/if}
    <button type="button" class="button" onclick={() => (doing = "correct")}>
      {t(isOver ? "correct" : "correct.set")}
    </button>
  </Dialog>
{/if}

<style>
  label {
    overflow-wrap: anywhere;
  }
</style>
