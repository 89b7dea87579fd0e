<!-- @component How each player did, in the order of their places. -->
<script lang="ts">
  import { formatNumber } from "../lib/i18n";
  import { seatName } from "../table/names";
  import Swatch from "../table/Swatch.svelte";
  import type { View } from "../table/types";
  import { t } from "./locales";
  import type { Story } from "./types";

  const { story, view }: { story: Story; view: View } = $props();
  const rows = $derived(
    view.seats
      .map((seat, index) => ({ seat, place: view.result?.places[index] ?? 1, figures: story.figures[index] }))
      .sort((one, other) => one.place - other.place),
  );
</script>

<table class="small figures">
  <thead>
    <tr class="muted">
      <th scope="col">{t("figures.player")}</th>
      {#if story.judged}
        <th scope="col">{t("figures.sound")}</th>
        <th scope="col">{t("figures.blunders")}</th>
      {/if}
      <th scope="col">{t("figures.attacks")}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { seat, place, figures } (seat.colour)}
      <tr>
        <th scope="row">{place}. <Swatch colour={seat.colour} mark={seat.mark} /> {seatName(seat)}</th>
        {#if story.judged}
          <td>{figures?.moves ? `${formatNumber((100 * figures.sound) / figures.moves)} %` : "–"}</td>
          <td>{figures?.blunders}</td>
        {/if}
        <td>{figures?.attacks}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }

  th,
  td {
    padding: 7px 0 7px 8px;
    font-weight: 500;
    text-align: end;
  }

  th:first-child {
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
    width: 42%;
  }

  thead {
    font-size: 0.78rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
