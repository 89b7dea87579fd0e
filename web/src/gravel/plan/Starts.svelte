<!-- @component The junctions to start from. -->
<script lang="ts">
  import { t } from "../locales";
  import { length } from "../ui/format";
  import type { Meeting } from "./meeting.svelte";

  const { meeting }: { meeting: Meeting } = $props();
  const chosen = $derived(meeting.suggestions?.find((start) => meeting.isStart(start)));

  const words = $derived.by(() => {
    if (!meeting.suggestions) return t("starts.looking");
    if (!chosen)
      return t(meeting.start ? "starts.own" : meeting.suggestions.length ? "starts.nearest.text" : "starts.none");
    const facts = t("starts.facts", { length: length(chosen.metres), arms: chosen.arms });
    return [chosen.name, facts, chosen.in_town && t("hand.in-town")].filter(Boolean).join(" · ");
  });
</script>

<p class="muted small">{t("plan.meeting.hint")}</p>
<fieldset class="field" aria-label={t("pin.start")}>
  <span>{t("pin.start")}</span>
  <div class="choices">
    {#each meeting.suggestions ?? [] as start, index (index)}
      <button
        type="button"
        class="button icon"
        aria-pressed={start === chosen}
        onclick={() => (meeting.start = start.position)}
      >
        {index + 1}
      </button>
    {/each}
    <button type="button" class="button" aria-pressed={!meeting.start} onclick={() => (meeting.start = null)}>
      {t("starts.nearest")}
    </button>
  </div>
  <p class="small" role="status">{words}</p>
</fieldset>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;

    & > :last-child {
      padding-inline: 10px;
    }
  }
</style>
