/** Facts about where the app is served from. */

import { request } from "./http";
import { isOutOfReach } from "./reach.svelte";
import type { Schemas } from "./schemas";

/** False on a static site, as `zugwerk site` writes it. A server that is there may still be out of reach. */
export const hasServer = !globalThis.document?.querySelector('meta[name="zugwerk-static"]');

/** Whether what needs a server can be done now. */
export const serverAnswers = (): boolean => hasServer && !isOutOfReach();

let about = $state.raw<Schemas["About"] | null>(null);

/** What the server last said of itself, or null. */
export function server(): Schemas["About"] | null {
  return about;
}

export async function askServer(): Promise<Schemas["About"]> {
  about = await request<Schemas["About"]>("GET", "server");
  return about;
}

/** The full address of a page, to give to somebody else. */
export function publicLink(path: string): string {
  return new URL(`#${path}`, about?.public_url ?? document.baseURI).href;
}

/** Whether links that this page gives out lead nowhere on another device. */
export function linksAreLocal(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(publicLink("/")).hostname);
}
