import type { BoardProps, Scene } from "../../table/board-ui";
import type { Effect, Options, View } from "../types";

export type StarScene = Scene<Options, View, Effect>;
export type StarProps = BoardProps<Options, View, Effect>;

/** The seat of this device that moves now or soonest. For a spectator it is the seat to move. */
export function viewerOf({ players, state }: StarScene): number {
  const inTurn = players.map((_, step) => (state.turn + step) % players.length);
  const mine = inTurn.filter((seat) => players[seat]?.mine);
  return mine.find((seat) => !state.out.includes(seat)) ?? mine[0] ?? state.turn;
}
