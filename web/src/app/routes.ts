import type { Routes } from "../lib/router.svelte";
import type { GamesPageProps } from "../table/games";
import { games } from "./games";
import Home from "./home/Home.svelte";

const sharedRoutes: Routes<GamesPageProps> = {
  "/": async () => ({ default: Home }),
  "/settings": () => import("./settings/SettingsPage.svelte"),
  "/transfer/:code": () => import("./settings/TransferPage.svelte"),
  "/operator/:key": () => import("./settings/OperatorPage.svelte"),
  "/new/:game": () => import("../table/setup/SetupPage.svelte"),
  "/table/:id": () => import("../table/frame/TablePage.svelte"),
  "/join/:id": () => import("../table/lobby/JoinPage.svelte"),
  "/join/:id/:code": () => import("../table/lobby/JoinPage.svelte"),
  "/review/:id": () => import("../review/ReviewPage.svelte"),
  "/lobby": () => import("../table/lobby/LobbyPage.svelte"),
  "/trial/:id": () => import("../table/lobby/TrialPage.svelte"),
};

export const routes: Routes<GamesPageProps> = Object.assign({}, sharedRoutes, ...games.map((game) => game.routes));
