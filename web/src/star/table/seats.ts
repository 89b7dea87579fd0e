import type { BoardProps, Scene } from "../../table/board-ui";
import type { Start } from "../model/api";
import type { Effect, MoveEffect, Options, Piece, View } from "../model/types";

type StarScene = Scene<Options, View, Effect>;
export type StarProps = BoardProps<Options, View, Effect>;

/** The seat of this device that moves now or soonest. For a spectator it is the seat to move. */
export function viewerOf({ players, state }: StarScene): number {
  const inTurn = players.map((_, step) => (state.turn + step) % players.length);
  const mine = inTurn.filter((seat) => players[seat]?.mine);
  return mine.find((seat) => !state.out.includes(seat)) ?? mine[0] ?? state.turn;
}

/** The moves that `seat` has yet to catch up with, but for the very last: those of the others since its own. */
export function movesBeforeLast({ moves, players }: StarScene, seat: number): MoveEffect[] {
  const round = moves.slice(-players.length).flatMap((move) => move.effects.filter((effect) => effect.type === "move"));
  return round.slice(round.findLastIndex((move) => move.seat === seat) + 1, -1);
}

/** The pieces that `seat` has taken, in order. */
export function capturesOf({ moves }: StarScene, seat: number): Piece[] {
  return moves
    .flatMap((move) => move.effects)
    .flatMap((effect) => (effect.type === "move" && effect.seat === seat && effect.captured) || [])
    .map(({ piece, seat }) => ({ kind: piece, seat }));
}

/** Where the game began and what has happened since, as the tools and the analysis board take it. */
export function recordOf({ options, players, moves }: StarScene): { start: Start; actions: string[] } {
  return {
    start: options.position ? { position: options.position } : { players: players.length, rules: options.rules ?? [] },
    actions: moves.map((move) => move.action ?? (move.kind === "lapse" ? "lapse" : `leave:${move.seat}`)),
  };
}
