/** Pages live in the address's fragment: it needs no server, and keeps invitation codes out of every log. */
import type { Component } from "svelte";

export interface PageProps {
  params: Record<string, string>;
  query: URLSearchParams;
}

/** Pages by pattern, such as `/table/:id`. */
export type Routes<Props extends PageProps = PageProps> = Record<
  string,
  () => Promise<{ default: Component<Props> | Component }>
>;

// A new object each time: after `rewriteAddress`, going to the address that was opened last is a change too.
let address = $state.raw({ hash: location.hash });
addEventListener("hashchange", () => (address = { hash: location.hash }));

export function currentAddress(): { path: string; query: URLSearchParams } {
  const [path, ...query] = address.hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query.join("?")) };
}

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** Let the address follow the page's state, without opening the page anew. */
export function rewriteAddress(path: string): void {
  history.replaceState(null, "", `#${path}`);
}

/** The values of the pattern's `:names`, or null if `path` does not fit. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const wanted = pattern.split("/");
  const given = path.split("/");
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index] ?? "";
    if (part.startsWith(":")) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}
