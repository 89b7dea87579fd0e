/** Facts about where the app is served from. */

/** The one game of a static site, which has no server behind it. Null on a Zugwerk server. */
export const staticGame = document.querySelector<HTMLMetaElement>('meta[name="zugwerk-static"]')?.content ?? null;

/** The full address of a page, to give to somebody else. */
export function publicLink(path: string): string {
  return new URL(`#${path}`, document.baseURI).href;
}
