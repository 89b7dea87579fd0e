<!-- @component The game whose ratings are shown. The device keeps the choice. -->
<script lang="ts" module>
  import { Stored } from "../../lib/stored.svelte";
  import type { Games } from "../../table/games";

  const kept = new Stored("club.game", "");

  export const boardGames = (games: Games): Games => games.filter((game) => game.board);

  export function chosenGame(games: Games): string {
    return (boardGames(games).find(({ id }) => id === kept.value) ?? boardGames(games)[0])?.id ?? "";
  }
</script>

<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import { t } from "../model/locales";

  const { games }: { games: Games } = $props();
</script>

<Segmented
  label={t("game")}
  options={boardGames(games).map(({ id, title }) => ({ value: id, label: title }))}
  value={chosenGame(games)}
  onchange={(game) => (kept.value = game)}
/>
