/** The analysis board keeps all its work in its address, so that a reload or a link brings it back. */
import { COLOURS, type Colour } from "../../lib/ui/colours";
import type { Start } from "../model/api";
import { rulesOf } from "../model/line";
import { seatColours } from "../model/seating";
import { RULES, type Rule } from "../model/types";

/** `moves` are the variations as `writeTree` gives them, and `at` numbers the one on the board. */
export function analysisPath(start: Start, colours: readonly Colour[] = [], moves = "", at = 0): string {
  const fields =
    "position" in start ? { position: start.position } : { players: start.players, rules: start.rules.join() };
  const query = Object.entries({ ...fields, colours: unusual(colours, rulesOf(start)), moves, at })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${encodeURI(String(value)).replaceAll("%20", "+")}`);
  return `/star/analysis?${query.join("&")}`;
}

/** The set-up of a table that starts from `position`. */
export function setupPath(position: string, colours: readonly Colour[]): string {
  const picked = unusual(colours, rulesOf({ position }));
  return `/new/star?${new URLSearchParams({ position, ...(picked && { colours: picked }) })}`;
}

/** The seats' colours: those that the address names, if it has a different one for each, and else the usual ones. */
export function coloursOf(query: URLSearchParams, players: number): Colour[] {
  const named = query.get("colours")?.split(",") ?? [];
  const known = COLOURS.filter((colour) => named.includes(colour));
  return named.length === players && known.length === players
    ? (named as Colour[])
    : seatColours(players, rulesOf(startOf(query)));
}

function unusual(colours: readonly Colour[], rules: Rule[]): string {
  return colours.join() === seatColours(colours.length, rules).join() ? "" : colours.join();
}

export function startOf(query: URLSearchParams): Start {
  const position = query.get("position");
  if (position) return { position };
  const named = query.get("rules")?.split(",") ?? [];
  return { players: Number(query.get("players") ?? 2), rules: RULES.filter((rule) => named.includes(rule)) };
}
