<!-- @component The ways on from a chapter: to use it in puzzles or a game, or to the next one. -->
<script lang="ts">
  import Dialog from "../../../lib/ui/Dialog.svelte";
  import { Task } from "../../../lib/ui/task.svelte";
  import { openTable } from "../../../table/create";
  import { familyGame } from "../../setup/presets";
  import { t as puzzles } from "../puzzles/locales";
  import { ABOUT, CHAPTER_NAMES, type Chapter, chapterPath, progressIn } from "./chapters";
  import { t } from "./locales";

  const { chapter, onclose }: { chapter: Chapter; onclose(): void } = $props();
  const { done, steps } = $derived(progressIn(chapter));
  const next = $derived(CHAPTER_NAMES[CHAPTER_NAMES.indexOf(chapter) + 1]);
  const firstGame = new Task(() => openTable("star", familyGame()));
</script>

<Dialog title={t(done === steps ? "chapter.done" : "chapter.end")} {onclose}>
  <p class="muted">{t(`chapter.${chapter}`)}: {t("progress.done", { done, steps })}</p>
  {#if chapter === "moves"}
    <button type="button" class="button primary" disabled={firstGame.running} onclick={firstGame.run}>
      {t("play")}
    </button>
  {/if}
  {#each ABOUT[chapter].themes as theme, index (theme)}
    <a class={["button", { primary: chapter !== "moves" && !index }]} href="#/star/puzzles?theme={theme}">
      {t("practise", { theme: puzzles(`theme.${theme}`) })}
    </a>
  {/each}
  {#if next}
    <a class="button" href="#{chapterPath(next)}">{t("chapter.next", { chapter: t(`chapter.${next}`) })}</a>
  {:else}
    <a class="button" href="#/new/star">{t("play.set-up")}</a>
  {/if}
  <a class="button quiet" href="#/star/lessons">{t("chapter.all")}</a>
</Dialog>

<style>
  .button {
    text-align: center;
  }
</style>
