<!-- @component The result of a game that is over. It is loaded only then, and gives way to a look at earlier moves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import Failure from "../../lib/ui/Failure.svelte";
  import { resultText } from "../names";
  import { sceneOf } from "../scene";
  import { getTable, wide } from "./context";

  /** How long the last move keeps the whole board, where the result will take room from it. */
  const LAST_MOVE_MS = 1500;

  const { session, replay, ui } = getTable();
  const scene = $derived(sceneOf(session, { past: null, line: replay.line, stepped: null }));
  let folded = $state(false);
  let fresh = $state(session.fresh);

  async function load() {
    const pause = fresh && !wide.current && !prefersReducedMotion.current ? LAST_MOVE_MS : 0;
    const paused = new Promise((resume) => setTimeout(resume, pause));
    const { default: Outcome, loadBackground } = await import("../result/Outcome.svelte");
    const [background] = await Promise.all([loadBackground(session, ui, scene), paused]);
    return { Outcome, background };
  }

  /** Whoever turns to the board or its tabs gets their room back. */
  function makeRoom({ target }: MouseEvent) {
    if (!wide.current && (target as Element).closest(".table > :is(.board, aside)")) folded = true;
  }

  const loading = untrack(load);
</script>

{#snippet verdict()}
  <p class="notice"><b>{resultText(session.view)}</b></p>
{/snippet}

<svelte:document onclickcapture={makeRoom} />
{#await loading}
  {@render verdict()}
{:then { Outcome, background }}
  {#if scene.result && !replay.past}
    <Outcome {session} {ui} {scene} result={scene.result} {background} bind:folded bind:fresh />
  {/if}
{:catch error}
  {@render verdict()}
  <Failure {error} />
{/await}
