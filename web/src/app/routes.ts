import { hasServer } from "../lib/api/site.svelte";
import type { Routes } from "../lib/router.svelte";
import type { GamesPageProps } from "../table/games";
import { games } from "./games";
import Home from "./home/Home.svelte";

const withServer: Routes<GamesPageProps> = {
  "/transfer/:code": () => import("./settings/TransferPage.svelte"),
  "/operator/:key": () => import("./settings/OperatorPage.svelte"),
  "/join/:id": () => import("../table/lobby/JoinPage.svelte"),
  "/join/:id/:code": () => import("../table/lobby/JoinPage.svelte"),
  "/bring/:game": () => import("../table/transfer/BringPage.svelte"),
  "/lobby": () => import("../table/lobby/LobbyPage.svelte"),
  "/clubs": () => import("../club/joining/ClubsPage.svelte"),
  "/club/:id": () => import("../club/home/ClubPage.svelte"),
  "/club/:id/join/:code": () => import("../club/joining/JoinPage.svelte"),
  "/club/:id/recover/:code": () => import("../club/joining/RecoverPage.svelte"),
  "/club/:id/member/:member": () => import("../club/member/MemberPage.svelte"),
  "/new-event": () => import("../club/setup/NewEventPage.svelte"),
  "/event/:id": () => import("../club/event/EventPage.svelte"),
  "/event/:id/projector": () => import("../club/event/ProjectorPage.svelte"),
  "/trial/:id": () => import("../table/lobby/TrialPage.svelte"),
};
const withoutServer = Object.keys(withServer).map((pattern) => [pattern, () => import("./NeedsServer.svelte")]);

const sharedRoutes: Routes<GamesPageProps> = {
  "/": async () => ({ default: Home }),
  "/settings": () => import("./settings/SettingsPage.svelte"),
  "/new/:game": () => import("../table/setup/SetupPage.svelte"),
  "/table/:id": () => import("../table/frame/TablePage.svelte"),
  "/review/:id": () => import("../review/ReviewPage.svelte"),
  ...(hasServer ? withServer : Object.fromEntries(withoutServer)),
};

export const routes: Routes<GamesPageProps> = Object.assign({}, sharedRoutes, ...games.map((game) => game.routes));
