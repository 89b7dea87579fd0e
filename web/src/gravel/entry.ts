import type { GameEntry } from "../shell/game-entry";
import { navigate } from "../shell/router.svelte";
import Art from "./Art.svelte";

export const gravel: GameEntry = {
  id: "gravel",
  title: "Game of Gravel",
  tagline: () => "",
  Art,
  quickStart: async () => navigate("/new/gravel"),
  links: () => [],
  routes: {},
};
