import Home from "./Home.svelte";
import type { Routes } from "./router.svelte";

export const shellRoutes: Routes = {
  "/": async () => ({ default: Home }),
};
