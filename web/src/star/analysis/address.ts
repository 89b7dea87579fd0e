/** The analysis board keeps all its work in its address, so that a reload or a link brings it back. */
import type { Start } from "../api";
import { RULES } from "../types";

/** `moves` are the variations as `writeTree` gives them, and `at` numbers the one on the board. */
export function analysisPath(start: Start, moves = "", at = 0): string {
  const fields =
    "position" in start ? { position: start.position } : { players: start.players, rules: start.rules.join() };
  const query = Object.entries({ ...fields, moves, at })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${encodeURI(String(value)).replaceAll("%20", "+")}`);
  return `/star/analysis?${query.join("&")}`;
}

export function startOf(query: URLSearchParams): Start {
  const position = query.get("position");
  if (position) return { position };
  const named = query.get("rules")?.split(",") ?? [];
  return { players: Number(query.get("players") ?? 2), rules: RULES.filter((rule) => named.includes(rule)) };
}
