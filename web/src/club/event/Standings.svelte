<!-- @component Places and points. Where there is room, it also has each round's score. -->
<script lang="ts">
  import { t as table } from "../../table/locales";
  import { t } from "../model/locales";
  import type { ClubEvent, Standing } from "../model/types";
  import { nameOf, points } from "../model/words";

  /** The rounds or tracks that get a column. The spreadsheet has all. */
  const COLUMNS = 6;
  const METALS = ["gold", "silver", "bronze"];

  interface Props {
    event: ClubEvent;
    standings: Standing[];
    /** For the projector, where no row is anybody's own. */
    large?: boolean;
  }

  const { event, standings, large = false }: Props = $props();
  const isTrial = $derived(event.format === "trial");
  const count = $derived(isTrial ? event.tracks.length : event.paired);
  const columns = $derived(Array.from({ length: count }, (_, index) => index).slice(-COLUMNS));
  const isRanked = $derived(event.standings.some((row) => row.scores.some((score) => score !== null)));
  const goesOn = $derived(!isTrial && event.paired < event.planned_rounds);

  function score({ best, scores, playing }: Standing, index: number): string {
    const value = (isTrial ? best : scores)[index] ?? null;
    return value !== null ? points(value) : playing && !isTrial && index === count - 1 ? "…" : "–";
  }
</script>

{#snippet short(text: string, title: string, optional = false)}
  <th scope="col" class={{ optional }}><abbr {title}>{text}</abbr></th>
{/snippet}

{#if standings.length}
  <div class={["frame", { large }]}>
    <table class="figures">
      <thead class="muted">
        <tr>
          {@render short("#", t("standings.place"))}
          <th scope="col">{t("standings.name")}</th>
          {#each columns as index (index)}
            {const number = index + 1}
            {#if !isTrial}
              {@render short(t("standings.round.short", { number }), t("round", { number }), true)}
            {:else if count > 1}
              {@render short(t("standings.track.short", { number }), t("track", { number }), count > 2)}
            {:else}
              <th scope="col">{t("standings.moves")}</th>
            {/if}
          {/each}
          <th scope="col">{t("standings.points")}</th>
          {#if isTrial}
            <th scope="col" class="optional">{t("standings.runs")}</th>
          {:else}
            {@render short(t("standings.tie-break.short"), t("standings.tie-break"))}
            <th scope="col" class="wins">{t("standings.wins")}</th>
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each standings as row (row.member)}
          <tr aria-current={!large && row.member === event.me}>
            <td>
              <span class={["place", row.points > 0 && METALS[row.place - 1]]}>{isRanked ? row.place : "–"}</span>
            </td>
            <td>
              <a href="#/club/{event.club}/member/{row.member}">{nameOf(row)}</a>
              {#if isTrial && row.playing && event.status !== "over"}
                <span class="muted note">{table("trial.playing")}</span>
              {:else if goesOn && !row.active}
                <span class="muted note">{t("standings.out")}</span>
              {/if}
            </td>
            {#each columns as index (index)}
              <td class={["muted", { optional: !isTrial || count > 2 }]}>{score(row, index)}</td>
            {/each}
            <td><b>{points(row.points)}</b></td>
            {#if isTrial}
              <td class="muted optional">{row.games}</td>
            {:else}
              <td class="muted">{points(row.tie_break)}</td>
              <td class="muted wins">{row.wins}</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else}
  <p class="muted">{t("standings.empty")}</p>
{/if}

<style>
  .frame {
    container-type: inline-size;
  }

  table {
    width: 100%;
  }

  thead {
    font-size: 0.8em;
  }

  th,
  td {
    padding: 0.4em 0.4em;
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;

    &:first-child {
      text-align: center;
    }

    &:nth-child(2) {
      width: 100%;
      text-align: start;
      font-variant-numeric: normal;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }

  .large td {
    padding-block: 0.22em;
  }

  abbr {
    text-decoration: none;
  }

  a {
    color: inherit;
    font-weight: 560;
    text-decoration: none;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  [aria-current="true"] {
    background: var(--accent-soft);
  }

  .note {
    font-size: 0.75em;
    white-space: nowrap;
  }

  .place {
    display: inline-grid;
    place-items: center;
    min-width: 1.55em;
    height: 1.55em;
    border-radius: 0.8em;
    font-size: 0.9em;
    font-weight: 620;
  }

  .gold,
  .silver,
  .bronze {
    color: #000c;
  }

  .gold {
    background: var(--gold);
  }

  .silver {
    background: var(--silver);
  }

  .bronze {
    background: var(--bronze);
  }

  @container (width < 27em) {
    .optional {
      display: none;
    }
  }

  @container (width < 19em) {
    .wins {
      display: none;
    }
  }
</style>
