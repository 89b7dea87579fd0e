import type { GameEntry } from "../shell/game-entry";
import { navigate } from "../shell/router.svelte";
import Art from "./Art.svelte";

export const race: GameEntry = {
  id: "race",
  title: "Racetrack",
  tagline: () => "",
  Art,
  quickStart: async () => navigate("/new/race"),
  links: () => [],
  routes: {},
};
