<!-- @component The ride's name and note, where and when the group meets, and when it wants to be home. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../locales";
  import { LONGEST_NOTE, SECONDS_A_METRE_UP } from "../model/types";
  import Collapsible from "../ui/Collapsible.svelte";
  import { date, duration, height, now } from "../ui/format";
  import NumberField from "../ui/NumberField.svelte";
  import type { Draft } from "./draft.svelte";

  const props: { draft: Draft } = $props();
  const draft = untrack(() => props.draft);
  const settings = draft.settings;
  const climb = $derived(draft.plan?.climb_m?.p50 ?? 0);
  const day = (time: number) => new Date(time * 1000).toDateString();
  const nextDay = $derived(
    draft.homeAt !== null && day(draft.homeAt) !== day(draft.meetsAt ?? now()) && date(draft.homeAt, true),
  );
</script>

<Collapsible
  title={t("time.title")}
  summary={[settings.name, draft.meetsAt !== null && date(draft.meetsAt), nextDay || draft.homeBy]}
>
  <label class="field">
    <span>{t("time.name")}</span>
    <input class="input" maxlength="100" bind:value={settings.name}>
  </label>
  <label class="field">
    <span>{t("meeting.name")}</span>
    <input class="input" maxlength="100" bind:value={settings.meeting_name}>
  </label>
  <label class="field">
    <span>{t("invite.note")}</span>
    <textarea class="input" rows="3" maxlength={LONGEST_NOTE} bind:value={settings.note}></textarea>
  </label>
  <label class="field">
    <span>{t("time.meets")}</span>
    <input class="input" type="datetime-local" min="2000-01-01T00:00" max="2199-12-31T23:59" bind:value={draft.meets}>
  </label>
  <div class="row">
    <label class="field grow">
      <span>{t("time.home-by")}</span>
      <input class="input" type="time" bind:value={draft.homeBy}>
    </label>
    <NumberField label={t("time.pace")} least={3} most={50} required bind:value={settings.pace_kmh} />
  </div>
  {#if nextDay}
    <p class="notice warning small" role="status">{t("time.next-day", { time: nextDay })}</p>
  {/if}
  <p class="muted small">
    {t("time.hint")}
    {#if draft.wish && settings.pace_kmh}
      {const seconds = $derived((draft.wish / settings.pace_kmh) * 3600 + climb * SECONDS_A_METRE_UP)}
      {t(climb ? "time.takes.climb" : "time.takes", { km: draft.wish, climb: height(climb), time: duration(seconds) })}
    {/if}
  </p>
</Collapsible>
