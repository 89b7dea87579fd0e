import type { GameEntry } from "../shell/game-entry";
import { navigate } from "../shell/router.svelte";
import Art from "./Art.svelte";

export const star: GameEntry = {
  id: "star",
  title: "Sternschach",
  tagline: () => "",
  Art,
  quickStart: async () => navigate("/new/star"),
  links: () => [],
  routes: {},
};
