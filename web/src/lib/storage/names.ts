/**
 * Browsers keep storage by origin, but one origin may have several Zugwerks, of different releases or with different
 * servers. So each path has names of its own, and the root has the plain ones.
 */
export const PLAIN = "zugwerk";

const path = globalThis.document?.baseURI ? new URL(".", document.baseURI).pathname : "/";
export const prefix = path === "/" ? PLAIN : `${PLAIN}(${path})`;

/** Set where the root's site began with no data. What has the plain names is then its own. */
const ROOT_ONLY = `${PLAIN}:root-only`;

/**
 * Earlier releases used the plain names at every path, so a site under a path begins with a copy of what has them.
 * Returns whether that is still to be done for `part`, until `noteInherited` says that it is.
 */
export function mustInherit(part: string): boolean {
  try {
    if (prefix !== PLAIN) return !localStorage.getItem(ROOT_ONLY) && !localStorage.getItem(`${prefix}:has.${part}`);
    if (!Object.keys(localStorage).some((key) => key.startsWith(`${PLAIN}.`))) localStorage.setItem(ROOT_ONLY, "1");
  } catch {
    // Where storage is blocked there is nothing to inherit.
  }
  return false;
}

export function noteInherited(part: string): void {
  localStorage.setItem(`${prefix}:has.${part}`, "1");
}
