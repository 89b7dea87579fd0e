<!-- @component All chapters, with how far this device has got in each. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Page from "../../../lib/ui/Page.svelte";
  import Marble from "../../board/Marble.svelte";
  import "../../board/star.css";
  import { t as puzzles } from "../puzzles/locales";
  import { ABOUT, CHAPTER_NAMES, chapterPath, progressIn } from "./chapters";
  import { t } from "./locales";

  const upNext = $derived(CHAPTER_NAMES.find((chapter) => progressIn(chapter).firstOpen >= 0));
</script>

<Page title={t("lessons")}>
  <ol class="plain stack" style:--gap="8px">
    {#each CHAPTER_NAMES as chapter (chapter)}
      {const { done, steps } = $derived(progressIn(chapter))}
      <li>
        <a class="card" href="#{chapterPath(chapter)}" aria-current={chapter === upNext ? "step" : null}>
          <Marble kind={ABOUT[chapter].kind} colour={done === steps ? "green" : "blue"} size={40} />
          <span class="grow">
            <b>{t(`chapter.${chapter}`)}</b>
            <span class="small muted">{t(`chapter.${chapter}.about`)}</span>
          </span>
          <span class="small muted figures" role="img" aria-label={t("progress.done", { done, steps })}>
            {#if done === steps}
              <Check size={22} color="var(--good)" />
            {:else}
              {done}/{steps}
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ol>
  <a class="card" href="#/star/puzzles" aria-current={upNext ? null : "step"}>
    <span class="icon"><Puzzle size={22} /></span>
    <span class="grow">
      <b>{puzzles("puzzles")}</b>
      <span class="small muted">{t("puzzles.about")}</span>
    </span>
  </a>
</Page>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 14px 10px 12px;
    color: inherit;
    text-decoration: none;

    &[aria-current],
    &:hover {
      border-color: var(--accent);
    }

    &[aria-current] {
      box-shadow: 0 0 0 1px var(--accent);
    }
  }

  .grow {
    display: grid;
    line-height: 1.3;
  }

  b {
    font-weight: 620;
  }

  .icon {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
