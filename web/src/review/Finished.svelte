<!-- @component A review that is ready. -->
<script lang="ts">
  import type { BoardUi } from "../table/board-ui";
  import { Replay } from "../table/replay.svelte";
  import type { Session } from "../table/session.svelte";
  import Chart from "./Chart.svelte";
  import Figures from "./Figures.svelte";
  import { t } from "./locales";
  import Moments from "./Moments.svelte";
  import Psychology from "./Psychology.svelte";
  import Stage from "./Stage.svelte";
  import type { Story } from "./types";

  const { story, session, ui }: { story: Story; session: Session; ui: BoardUi } = $props();
  const replay = $derived(new Replay(session));
  const seats = $derived(session.view.seats);
  let picked = $state<number | null>(null);
  let stage: HTMLElement;
  const at = $derived(picked ?? story.moments[0]?.moment.move.number ?? story.seqs.length);
  const moment = $derived(story.moments.find((told) => told.moment.move.number === at)?.moment);

  function open(count: number) {
    picked = count;
    stage.scrollIntoView({ block: "nearest" });
  }
</script>

<section class="card stack">
  <h2>{story.chart_heading}</h2>
  <Chart {story} {seats} {at} onpick={(count) => (picked = count)} />
</section>
<div class="pair screen-only">
  <section class="card stack">
    <h2>{t("moments")}</h2>
    <Moments {story} {seats} {at} onpick={open} />
  </section>
  <section class="card stack stage" aria-label={t("stage")} bind:this={stage}>
    <Stage {session} {replay} {ui} {at} {moment} />
  </section>
</div>
<div class="pair">
  <section class="card stack">
    <h2>{t("figures")}</h2>
    <Figures {story} view={session.view} />
  </section>
  <div class="stack screen-only"><Psychology {story} onpick={open} /></div>
</div>

<style>
  .pair {
    display: grid;
    align-items: start;
    gap: 16px;

    & > div {
      gap: 16px;
    }

    @media screen and (min-width: 860px) {
      grid-template-columns: 2fr 3fr;

      & .stage {
        position: sticky;
        top: 8px;
      }
    }
  }

  .stage {
    padding: 8px 8px 12px;
    scroll-margin: 8px;
  }
</style>
