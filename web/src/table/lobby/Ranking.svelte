<script lang="ts">
  import { t } from "../locales";
  import type { Trial } from "../types";

  const { ranking }: { ranking: Trial["ranking"] } = $props();
</script>

<section class="card stack">
  <h2>{t("trial.ranking")}</h2>
  {#if ranking.length}
    <table class="figures">
      <thead class="muted small">
        <tr>
          <th>{t("trial.place")}</th>
          <th>{t("seat.name")}</th>
          <th>{t("moves")}</th>
          <th>{t("trial.runs")}</th>
        </tr>
      </thead>
      <tbody>
        {#each ranking as rank, index (index)}
          <tr aria-current={rank.mine}>
            <td>{rank.place ?? "–"}</td>
            <td>
              {rank.name}
              {#if rank.playing}
                <span class="chip">{t("trial.playing")}</span>
              {/if}
            </td>
            <td>{rank.moves ?? "–"}</td>
            <td>{rank.attempts}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">{t("trial.empty")}</p>
  {/if}
</section>

<style>
  tbody {
    font-size: clamp(1rem, 1.8vw, 1.5rem);
  }

  th,
  td {
    padding: 6px 8px;
    text-align: end;

    &:nth-child(2) {
      width: 100%;
      text-align: start;
      overflow-wrap: anywhere;
    }
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  [aria-current="true"] {
    background: var(--accent-soft);
  }
</style>
