/** A position on one line. The server reads and judges it; this only writes one, or picks out its heading. */
import { seatColours } from "./seating";
import { type Options, piecesOf, RULES, type Rule, type View } from "./types";

export function headingOf(line: string): { players: number; rules: Rule[] } {
  const field = (name: string) => new RegExp(`(?:^|\\s)${name}=(\\S+)`, "i").exec(line)?.[1]?.toLowerCase() ?? "";
  return { players: Number(field("players")), rules: RULES.filter((rule) => field("rules").split(",").includes(rule)) };
}

/** The rules of a table or an analysis. A set position brings its own. */
export function rulesOf({ position, rules }: Pick<Options, "position" | "rules">): Rule[] {
  return position ? headingOf(position).rules : (rules ?? []);
}

export function lineOf(view: Pick<View, "players" | "rules" | "turn" | "quiet" | "board">): string {
  const colours = seatColours(view.players, view.rules);
  const armies = colours.flatMap((colour, seat) => {
    const pieces = piecesOf(view).filter((piece) => piece.seat === seat);
    return pieces.length ? `${colour}=${pieces.map(({ kind, cell }) => kind + cell).join()}` : [];
  });
  const rules = view.rules.toSorted().join() || "-";
  return [
    `players=${view.players} rules=${rules} turn=${colours[view.turn]} quiet=${view.quiet ?? "-"}`,
    ...armies,
  ].join(" ");
}
