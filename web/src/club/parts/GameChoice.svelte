<!-- @component The game whose ratings are shown. The device keeps the choice, and till then it is what the club plays. -->
<script lang="ts" module>
  import { Stored } from "../../lib/stored.svelte";
  import type { Games } from "../../table/games";
  import type { Club } from "../model/types";

  const kept = new Stored("club.game", "");

  export const boardGames = (games: Games): Games => games.filter((game) => game.board);

  export function chosenGame(games: Games, { events, results }: Club): string {
    const wanted = kept.value || (results[0] ?? events[0])?.game;
    return (boardGames(games).find(({ id }) => id === wanted) ?? boardGames(games)[0])?.id ?? "";
  }
</script>

<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import { t } from "../model/locales";

  const { games, club }: { games: Games; club: Club } = $props();
</script>

<Segmented
  label={t("game")}
  options={boardGames(games).map(({ id, title }) => ({ value: id, label: title }))}
  value={chosenGame(games, club)}
  onchange={(game) => (kept.value = game)}
/>
