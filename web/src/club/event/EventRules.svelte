<!-- @component What is played in the present round, and how it is counted. -->
<script lang="ts">
  import { formatList } from "../../lib/i18n";
  import type { Games } from "../../table/games";
  import { t as table } from "../../table/locales";
  import { t } from "../model/locales";
  import type { ClubEvent } from "../model/types";
  import SetUp from "./SetUp.svelte";

  const { games, event }: { games: Games; event: ClubEvent } = $props();
  const number = $derived((Math.max(event.paired - 1, 0) % event.tracks.length) + 1);
</script>

<section class="card stack" style:order="2">
  {#if event.format === "trial"}
    <h2>{t("scoring")}</h2>
    <p class="small">{t("scoring.trial")}</p>
  {:else}
    <h2>{table("rules")}</h2>
    <SetUp {games} {event} {number} />
    {#if event.tracks.length > 1}
      <p class="small">{t("tracks.turns", { names: formatList(event.tracks.map(({ name }) => name ?? "")) })}</p>
    {/if}
    <details>
      <summary>{t("scoring")}</summary>
      <div class="stack small" style:--gap="6px">
        <p>{t("scoring.game")} {event.seats > 2 && event.game === "star" ? t("scoring.mate") : ""}</p>
        <p>{t(`scoring.${event.format}`)} {event.seats > 2 ? t("scoring.average") : ""}</p>
      </div>
    </details>
  {/if}
</section>
