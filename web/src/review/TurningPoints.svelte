<!-- @component The moves with which the lead changed hands. -->
<script lang="ts">
  import Swatch from "../table/Swatch.svelte";
  import type { Seat } from "../table/types";
  import { t } from "./locales";
  import type { Story } from "./types";

  const { story, seats, onpick }: { story: Story; seats: Seat[]; onpick(count: number): void } = $props();
  const points = $derived(story.moments.filter(({ moment }) => moment.kind === "turning-point"));
</script>

{#if points.length}
  <section class="card stack">
    <h2>{t("turning-points")}</h2>
    <ol class="plain">
      {#each points as { moment, text } (moment.move.seq)}
        {const leader = $derived(seats[moment.leader ?? moment.move.seat])}
        <li>
          <button type="button" class="list-button row nowrap" onclick={() => onpick(moment.move.number)}>
            {#if leader}
              <Swatch colour={leader.colour} mark={leader.mark} />
            {/if}
            {text}
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  button {
    min-height: 38px;
    padding: 4px 0;
    font-size: 0.925rem;
    overflow-wrap: anywhere;
  }
</style>
