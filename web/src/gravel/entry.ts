import { hasServer } from "../lib/api/site.svelte";
import type { GameEntry } from "../table/games";
import Art from "./Art.svelte";
import { t } from "./locales/entry";

export const entry: GameEntry = {
  id: "gravel",
  title: "Game of Gravel",
  tagline: () => t("tagline"),
  Art,
  quickStart: async () => (await import("./plan/quick-start")).quickStart(),
  links: () => [
    { path: "/gravel/plan", label: t("link.plan"), needsServer: hasServer },
    { path: "/gravel/pocket", label: t("title.pocket") },
    ...(hasServer ? [{ path: "/gravel/maps", label: t("link.maps"), needsServer: true }] : []),
    { path: "/gravel/rides", label: t("link.rides") },
  ],
  routes: {
    "/gravel/plan": () => import("./plan/PlanPage.svelte"),
    "/gravel/pocket": () => import("./plan/PocketPage.svelte"),
    "/gravel/maps": () => import("./maps/MapsPage.svelte"),
    "/gravel/maps/fetch": () => import("./maps/FetchPage.svelte"),
    "/gravel/file": () => import("./after/FilePage.svelte"),
    "/gravel/explored": () => import("./after/ExploredPage.svelte"),
    "/gravel/ready": () => import("./ready/ReadyPage.svelte"),
    "/gravel/rides": () => import("./ride/RidesPage.svelte"),
    "/gravel/ride/:id": () => import("./ride/RidePage.svelte"),
    "/gravel/follow/:id": () => import("./follow/FollowPage.svelte"),
    "/gravel/lead/:id": () => import("./follow/LeadPage.svelte"),
  },
  saved: async () => (await import("./ride/saved")).savedRides(),
  forget: async () => (await import("./forget")).forgetRides(),
};
