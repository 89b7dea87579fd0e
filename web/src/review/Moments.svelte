<!-- @component The key moments, numbered as on the chart. -->
<script lang="ts">
  import type { Seat } from "../table/types";
  import { t } from "./locales";
  import type { Story } from "./types";

  const { story, seats, at, onpick }: { story: Story; seats: Seat[]; at: number; onpick(count: number): void } =
    $props();
</script>

<ol class="plain">
  {#each story.moments as { moment, text }, index (moment.move.seq)}
    <li>
      <button
        type="button"
        class="list-button row nowrap"
        aria-current={at === moment.move.number}
        onclick={() => onpick(moment.move.number)}
      >
        <span class="number" style:border-color="var(--{seats[moment.move.seat]?.colour})">{index + 1}</span>
        <span><b>{moment.kind === "missed-win" ? story.missed_heading : t(moment.kind)}</b> {text}</span>
      </button>
    </li>
  {:else}
    <li class="muted">{t("moments.none")}</li>
  {/each}
</ol>

<style>
  button {
    gap: 12px;
    padding: 7px 10px;
    border-radius: var(--radius-small);
    font-size: 0.925rem;
    overflow-wrap: anywhere;

    &[aria-current="true"] {
      background: var(--accent-soft);
    }
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 2px solid;
    border-radius: 50%;
    font-size: 0.82rem;
    font-weight: 650;
  }

  b {
    display: block;
    font-weight: 620;
  }
</style>
