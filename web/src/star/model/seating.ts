import type { Colour } from "../../lib/ui/colours";
import { INVENTOR_SEATING, type Rule, SEATING, type View } from "./generated";

export const PLAYER_COUNTS = Object.keys(SEATING).map(Number);

function seatsOf(players: number, rules: readonly Rule[]) {
  const seating: Record<string, Partial<Record<Colour, number>>> = rules.includes("inventor")
    ? INVENTOR_SEATING
    : SEATING;
  return seating[players] ?? {};
}

/** The seats' usual colours, which are also their names in a position's line. */
export function seatColours(players: number, rules: readonly Rule[]): Colour[] {
  return Object.keys(seatsOf(players, rules)) as Colour[];
}

export function seatTips(players: number, rules: readonly Rule[]): number[] {
  return Object.values(seatsOf(players, rules));
}

/** The same pieces under other rules. These may seat the tips in another order, and an army stays with its tip. */
export function withRules<Placed extends Pick<View, "players" | "rules" | "tips" | "turn" | "board">>(
  view: Placed,
  rules: Rule[],
): Placed {
  const tips = seatTips(view.players, rules);
  const moved = (seat: number) => tips.indexOf(view.tips[seat] ?? 0);
  const board = Object.entries(view.board).map(([cell, [kind, seat]]) => [cell, `${kind}${moved(Number(seat))}`]);
  return { ...view, rules, tips, turn: moved(view.turn), board: Object.fromEntries(board) };
}
