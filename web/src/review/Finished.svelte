<!-- @component A review that is ready: the game on its board, and under that what it says of the players. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { BoardUi } from "../table/board-ui";
  import type { Session } from "../table/session.svelte";
  import Figures from "./Figures.svelte";
  import { t } from "./locales";
  import Psychology from "./Psychology.svelte";
  import TurningPoints from "./TurningPoints.svelte";
  import type { Story } from "./types";
  import Walkthrough from "./Walkthrough.svelte";

  interface Props {
    story: Story;
    session: Session;
    ui: BoardUi;
    first: number | null;
    /** The report. */
    children: Snippet;
  }

  const { story, session, ui, first, children }: Props = $props();
  let walkthrough: Walkthrough;
  const onpick = (count: number) => walkthrough.open(count);
</script>

<Walkthrough bind:this={walkthrough} {story} {session} {ui} {first} />
<div class="rest stack">
  <div class="pair">
    <div class="stack">
      <section class="card stack">
        <h2>{t("figures")}</h2>
        <Figures {story} view={session.view} />
      </section>
      <div class="screen-only"><TurningPoints {story} seats={session.view.seats} {onpick} /></div>
    </div>
    <div class="stack screen-only"><Psychology {story} {onpick} /></div>
  </div>
  {@render children()}
</div>

<style>
  .rest {
    --gap: 10px;
    padding: 10px 8px 32px;
  }

  .pair {
    display: grid;
    align-items: start;
    gap: 10px;
  }

  .screen-only:not(:has(:global(section))) {
    display: none;
  }

  @media screen and (width >= 860px) {
    .rest {
      padding-inline: 12px;
    }

    .pair {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
