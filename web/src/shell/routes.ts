import Home from "./home/Home.svelte";
import type { Routes } from "./router.svelte";

export const shellRoutes: Routes = {
  "/": async () => ({ default: Home }),
  "/settings": () => import("./profile/SettingsPage.svelte"),
  "/transfer/:code": () => import("./profile/TransferPage.svelte"),
  "/operator/:key": () => import("./profile/OperatorPage.svelte"),
  "/new/:game": () => import("../table/setup/SetupPage.svelte"),
  "/table/:id": () => import("../table/frame/TablePage.svelte"),
  "/join/:id": () => import("../table/lobby/JoinPage.svelte"),
  "/join/:id/:code": () => import("../table/lobby/JoinPage.svelte"),
  "/review/:id": () => import("../review/ReviewPage.svelte"),
  "/lobby": () => import("../table/lobby/LobbyPage.svelte"),
  "/trial/:id": () => import("../table/lobby/TrialPage.svelte"),
};
