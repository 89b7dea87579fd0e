<!-- @component How the game ended, the places, what it means for the player, and the ways on. It covers nothing. -->
<script lang="ts" module>
  import type { BoardUi, Ending, ProgressLine, Result, Scene } from "../board-ui";
  import type { Session } from "../session.svelte";
  import { loadPast, ownSeats, type Past } from "./record";

  interface Background {
    ending: Ending;
    past: Past;
    /** The game's own lines of progress. */
    lines: ProgressLine[];
  }

  /** All that the result needs beside the table. It comes first, so that no button moves under a finger. */
  export async function loadBackground({ view }: Session, ui: BoardUi, scene: Scene): Promise<Background> {
    const [ending = {}, past] = await Promise.all([ui.ending?.(), loadPast(view)]);
    const [seat, ...others] = ownSeats(view);
    const earlier = past.games.slice(1).map(({ id }) => id);
    const alone = seat !== undefined && !others.length && past.games.length > 0;
    return { ending, past, lines: (alone && ending.progress?.(scene, seat, earlier)) || [] };
  }
</script>

<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import TrendingUp from "@lucide/svelte/icons/trending-up";
  import { onMount } from "svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { resultText } from "../names";
  import Confetti from "./Confetti.svelte";
  import { t } from "./locales";
  import Places from "./Places.svelte";
  import { progressLines } from "./progress";
  import { type Step, stepsFrom } from "./steps";

  interface Props {
    session: Session;
    ui: BoardUi;
    scene: Scene;
    result: Result;
    background: Background;
    /** Whether only the verdict and the next step show, to leave the board its room. */
    folded: boolean;
    /** Whether the game has ended before the viewer's eyes, and has not been celebrated yet. */
    fresh: boolean;
  }

  let { session, ui, scene, result, background, folded = $bindable(), fresh = $bindable() }: Props = $props();
  const { ending, past, lines } = $derived(background);
  const view = $derived(session.view);
  const winners = $derived(result.winners.flatMap((seat) => view.seats[seat] ?? []));
  const progress = $derived([...progressLines(past), ...lines]);
  const steps = $derived(stepsFrom({ session, ui, ending, scene, result }, past));
  const starting = new Task((start: () => Promise<void>) => start());
  let celebrating = $state(false);
  let card: HTMLElement;

  const reason = $derived.by(() => {
    const last = session.entries.at(-1);
    if (last?.kind === "draw") return t("reason.agreed");
    if (last?.kind !== "leave" || ending.isByLeaving?.(result) === false) return ui.reason(result, scene);
    return t(last.note === "time" ? "reason.time" : "reason.resignation");
  });

  onMount(() => {
    if (!fresh) return;
    fresh = false;
    celebrating = winners.some((seat) => seat.mine) || progress.some((line) => line.milestone);
    card.querySelector("h2")?.scrollIntoView({ block: "nearest" });
  });
</script>

{#snippet way(step: Step, primary = false)}
  {#if "path" in step}
    <a class={["button", { primary }]} href="#{step.path}">{step.label}</a>
  {:else}
    <button
      type="button"
      class={["button", { primary }]}
      disabled={starting.running}
      onclick={() => starting.run(step.start)}
    >
      {step.label}
    </button>
  {/if}
{/snippet}

<section
  bind:this={card}
  class={["card stack", folded ? "folded" : "whole-result"]}
  aria-label={t("result")}
  style:--winner="var(--{winners.length === 1 ? winners[0]?.colour : "muted"})"
>
  <div class="head">
    <div role="status">
      <h2>{resultText(view)}</h2>
      {#if !folded}
        <p class="small"><b>{reason}</b> {ending.story?.(scene, result).join(" ")}</p>
      {/if}
    </div>
    {#if folded}
      {@render way(steps.next, true)}
    {/if}
    <span class="fold">
      <IconButton
        icon={folded ? ChevronUp : ChevronDown}
        label={t(folded ? "unfold" : "fold")}
        quiet
        onclick={() => (folded = !folded)}
      />
    </span>
  </div>
  {#if !folded}
    {#if view.seats.length > 1}
      <Places seats={view.seats} {result} figure={(seat) => (ending.figure ?? ui.standing)(scene, seat)} />
    {/if}
    {#if progress.length}
      <ul class="plain small">
        {#each progress as { text, milestone } (text)}
          {const Icon = $derived(milestone ? Sparkles : TrendingUp)}
          <li class={["row nowrap", { milestone }]}><Icon size={16} />{text}</li>
        {/each}
      </ul>
    {/if}
    {@render way(steps.next, true)}
    <div class="ways row small">
      {#each steps.others as step (step.label)}
        {@render way(step)}
      {/each}
    </div>
    {#if steps.practice.length}
      <p class="practice row small">
        {#each steps.practice as { path, label } (path)}
          <a href="#{path}">{label}</a>
        {/each}
      </p>
    {/if}
  {/if}
</section>
{#if celebrating}
  <Confetti />
{/if}

<style>
  section {
    --gap: 10px;
    --target: 38px;
    position: relative;
    padding: 12px;
    border-color: color-mix(in oklab, var(--winner) 40%, var(--line));
    background: linear-gradient(color-mix(in oklab, var(--winner) 16%, var(--surface)), var(--surface) 190px);
  }

  .head {
    text-align: center;

    & p {
      margin-top: 4px;
      line-height: 1.35;
    }
  }

  h2 {
    padding-inline: 30px;
    font-size: 1.5rem;
    font-weight: 720;
    scroll-margin-bottom: 120px;
  }

  .fold {
    position: absolute;
    top: 6px;
    right: 4px;
  }

  .folded {
    padding: 6px 44px 6px 12px;

    & .head {
      display: grid;
      grid-template-columns: minmax(min-content, 1fr) auto;
      align-items: center;
      gap: 8px;
      font-size: 0.875rem;
      text-align: start;
    }

    & h2 {
      padding: 0;
      font-size: 1.05rem;
    }
  }

  ul {
    display: grid;
    justify-items: center;
    gap: 4px;
    color: var(--muted);
    line-height: 1.3;

    & :global(svg) {
      flex: none;
    }
  }

  li {
    gap: 6px;
  }

  .milestone {
    padding: 4px 12px;
    border-radius: 14px;
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 620;
  }

  .button {
    flex: auto;
    padding-inline: 10px;
    text-align: center;
  }

  /* It stays in view where the places push it off a small screen. */
  section > .primary {
    --target: 44px;
    position: sticky;
    bottom: 6px;
    box-shadow: 0 0 0 6px var(--surface);
  }

  .ways {
    gap: 6px;
    margin-top: -4px;
  }

  .practice {
    justify-content: center;
    gap: 0 20px;
    margin-block: -4px;

    & a {
      padding-block: 4px;
    }
  }
</style>
