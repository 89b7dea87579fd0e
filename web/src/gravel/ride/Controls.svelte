<!-- @component What the ride waits for: a throw, the number of options, or word that the group has arrived. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import type { Action } from "../model/types";
  import Die from "../ui/Die.svelte";
  import FinishDialog from "./FinishDialog.svelte";
  import NumberPad from "./NumberPad.svelte";
  import type { Session } from "./session.svelte";

  const NEAR_START_METRES = 200;

  const { session }: { session: Session } = $props();
  const view = $derived(session.view);
  let pad = $state<"face" | "options" | null>(null);

  let asksDistance = $state(false);

  const step = new Task((work: () => Promise<void>) => work());
  const once = step.run;
  const act = (action: Action) => once(() => session.act(action));
  const enter = (face: number) => act({ type: "throw", face });
  const count = (options: number) => act({ type: "options", count: options });

  /** Without a GPS, pocket mode knows of the way home only what the guide types. */
  function finish() {
    if (view.pocket && (!view.metres || view.home_metres > NEAR_START_METRES)) asksDistance = true;
    else void act({ type: "finish" });
  }
</script>

<fieldset class="controls" aria-label={t("act.title")} aria-disabled={step.running}>
  {#if view.paused}
    <button type="button" class="glove main" onclick={() => act({ type: "resume" })}>{t("act.resume")}</button>
  {:else if view.due}
    {const { kind, sides, by } = $derived(view.due)}
    <button type="button" class="glove main" onclick={() => once(() => session.roll())}>
      <Dices size={30} />
      <span>
        {#if by}
          <span class="thrower">{by}</span>
        {/if}
        {t(view.due.free && kind === "direction" ? "act.throw.free" : `act.throw.${kind}`)}
      </span>
    </button>
    <fieldset aria-label={t("act.real-die")}>
      {#if sides === 6}
        {#each { length: 6 } as _, index (index)}
          <button type="button" class="glove face" onclick={() => enter(index + 1)}>
            <Die face={index + 1} size={54} />
          </button>
        {/each}
      {:else}
        <button type="button" class="glove" onclick={() => (pad = "face")}>{t("act.real-w20")}</button>
        {#if kind === "draw"}
          <button type="button" class="glove" onclick={() => once(() => session.drawWildcards())}>
            {t("act.draw-all")}
          </button>
        {/if}
      {/if}
    </fieldset>
  {:else if view.phase === "options"}
    <fieldset aria-label={t("pocket.options")} class="options">
      {#each [2, 3, 4, 1, view.to_go ? 0 : 5] as options (options)}
        <button type="button" class={["glove", { main: options > 1 && options < 5 }]} onclick={() => count(options)}>
          {options || t("pocket.none")}
        </button>
      {/each}
      <button type="button" class="glove" onclick={() => (pad = "options")}>{t("pocket.more")}</button>
    </fieldset>
  {:else if session.can("advance")}
    <div class="onward">
      <button type="button" class="glove" onclick={() => act({ type: "advance", steps: 1 })}>
        {t("act.next-junction")}
      </button>
      <button type="button" class="glove main" onclick={() => act({ type: "advance" })}>
        {t(view.phase === "home" ? "act.at-start" : view.phase === "meeting" ? "act.at-meeting" : "act.arrived")}
      </button>
    </div>
  {:else}
    <button type="button" class="glove main" onclick={finish}>{t("act.at-start")}</button>
  {/if}
</fieldset>

{#if asksDistance}
  <FinishDialog {session} onclose={() => (asksDistance = false)} />
{/if}
{#if pad}
  <NumberPad
    title={t(pad === "face" ? "act.real-w20" : "pocket.options")}
    onpick={pad === "face" ? enter : count}
    onclose={() => (pad = null)}
  />
{/if}

<style>
  fieldset {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    min-width: 0;
  }

  .controls {
    grid-auto-flow: row;
    grid-auto-rows: minmax(var(--main-height, 62px), auto);
  }

  .onward {
    display: grid;
    grid-template-columns: min-content minmax(0, 1fr);
    gap: 6px;

    & > .glove {
      padding-inline: 6px;
      font-size: min(0.95rem, 4.2vw);
    }

    & > .glove.main {
      font-size: min(1.35rem, 5.4vw);
    }
  }

  .options {
    grid-template-columns: repeat(3, 1fr);
    grid-auto-flow: row;

    & .glove {
      font-size: 1.5rem;
    }
  }

  .glove.face {
    padding: 0;
    border: 0;
    background: none;
  }

  .thrower {
    display: block;
    max-width: 16em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
