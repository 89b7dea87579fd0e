<!-- @component What can still be changed once an event is open. -->
<script lang="ts" module>
  import type { Fill, Format } from "../model/types";

  /** `deadline` is as its field has it: local time, or "". */
  export interface Terms {
    name: string;
    rounds: number;
    fill: Fill;
    deadline: string;
  }

  export function fieldTime(seconds: number | null): string {
    if (!seconds) return "";
    const date = new Date(seconds * 1000);
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }

  /** The keys of a request that a `format` takes. */
  export function termsBody(format: Format, { name, rounds, fill, deadline }: Terms): object {
    return format === "trial"
      ? { name, deadline: deadline ? Date.parse(deadline) / 1000 : null }
      : { name, rounds, fill };
  }
</script>

<script lang="ts">
  import { t as common } from "../../lib/locales";
  import { LEVELS } from "../../table/strength";
  import { t } from "../model/locales";

  interface Props {
    terms: Terms;
    format: Format;
    /** How many rounds have been paired. */
    paired?: number;
    hasComputer?: boolean;
    roundsHint?: string;
  }

  const { terms = $bindable(), format, paired = 0, hasComputer = true, roundsHint = "" }: Props = $props();
</script>

<label class="field">
  <span>{t("event.name")}</span>
  <input class="input" required pattern=".*\S.*" maxlength="80" bind:value={terms.name}>
</label>
{#if format === "trial"}
  <label class="field">
    <span>{t("event.deadline")}</span>
    <input class="input" type="datetime-local" bind:value={terms.deadline}>
  </label>
{:else}
  <label class="field">
    <span>{t("event.rounds")}</span>
    <input class="input" type="number" required min={Math.max(paired, 1)} max="50" bind:value={terms.rounds}>
  </label>
  {#if roundsHint}
    <p class="muted small">{roundsHint}</p>
  {/if}
  {#if hasComputer}
    <label class="field">
      <span>{t("event.fill")}</span>
      <select class="input" bind:value={terms.fill}>
        <option value={null}>{t("event.fill.none")}</option>
        {#each LEVELS as level (level)}
          <option value={level}>{t("event.fill.level", { level: common(`level.${level}`) })}</option>
        {/each}
      </select>
    </label>
  {/if}
{/if}
