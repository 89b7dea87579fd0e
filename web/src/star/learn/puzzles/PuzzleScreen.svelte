<!-- @component The frame of the puzzle pages, with the way from each to the others. -->
<script lang="ts">
  import CalendarCheck from "@lucide/svelte/icons/calendar-check";
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import History from "@lucide/svelte/icons/history";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import type { Snippet } from "svelte";
  import { today } from "../../../lib/days";
  import Dialog from "../../../lib/ui/Dialog.svelte";
  import IconButton from "../../../lib/ui/IconButton.svelte";
  import Screen from "../../../lib/ui/Screen.svelte";
  import { THEMES } from "../../model/types";
  import { ownPuzzles } from "../../puzzles/own";
  import { standing } from "../../puzzles/rating";
  import { days, streakOn } from "../../puzzles/streak";
  import { t } from "./locales";

  const { title, more, children }: { title: string; more?: Snippet; children: Snippet } = $props();
  const day = today();
  let isChoosing = $state(false);

  const { rating, solved, seen } = $derived(standing.value);
  const isDayDone = $derived(days.value.solved === day);
  const dayText = $derived(
    [t(isDayDone ? "daily.done" : "daily.about"), streakOn(day) && t("streak", { count: streakOn(day) })]
      .filter(Boolean)
      .join(" · "),
  );
  const unsolved = $derived(ownPuzzles.value.filter((own) => !own.solved).length);
  const Calendar = $derived(isDayDone ? CalendarCheck : CalendarDays);
  const doors = $derived([
    { path: "", Icon: Shuffle, name: t("mixed"), about: t("mixed.about") },
    { path: "/daily", Icon: Calendar, name: t("daily"), about: dayText },
    { path: "/own", Icon: History, name: t("own"), about: t("own.open", { count: unsolved }) },
  ]);
  const close = () => (isChoosing = false);
</script>

<Screen {title}>
  {#snippet actions()}
    {@render more?.()}
    {#if title !== t("daily")}
      <a class="button quiet icon" href="#/star/puzzles/daily" aria-label={t("daily")} title={t("daily")}>
        <Calendar size={20} />
      </a>
    {/if}
    <IconButton icon={SlidersHorizontal} label={t("choose")} quiet tooltip onclick={() => (isChoosing = true)} />
  {/snippet}
  {@render children()}
</Screen>

{#if isChoosing}
  <Dialog title={t("choose")} onclose={close}>
    <div class="stack" style:--gap="6px">
      {#each doors as { path, Icon, name, about } (path)}
        <a class="button door" href="#/star/puzzles{path}" onclick={close}>
          <Icon size={22} />
          <span>{name}<br><small class="muted">{about}</small></span>
        </a>
      {/each}
    </div>
    <h3>{t("themes")}</h3>
    <div class="row themes small">
      {#each THEMES as theme (theme)}
        <a class="button" href="#/star/puzzles?theme={theme}" onclick={close}>{t(`theme.${theme}`)}</a>
      {/each}
    </div>
    <p class="small muted"><b>{t("rating")}: {rating}.</b> {t("record", { solved, count: seen.length })}</p>
  </Dialog>
{/if}

<style>
  .door {
    justify-content: start;
    gap: 14px;
    line-height: 1.25;

    & :global(svg) {
      color: var(--accent);
    }
  }

  small {
    font-weight: 400;
  }

  .themes {
    gap: 6px;
    --target: 38px;

    & a {
      padding-inline: 12px;
    }
  }
</style>
