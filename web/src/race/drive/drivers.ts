import { symbolOf } from "../../lib/ui/colours";
import type { Player } from "../../table/board-ui";
import type { Car, RaceScene } from "../model/types";
import { type Trail, trailOf } from "./trail";

/** A seat, with all that it takes to draw it. */
export interface Driver extends Player {
  seat: number;
  /** A CSS colour. */
  ink: string;
  car: Car;
  trail: Trail;
}

export function driversOf({ players, state, moves }: RaceScene): Driver[] {
  return players.map((player, seat) => ({
    ...player,
    seat,
    ink: `var(--${player.colour})`,
    mark: symbolOf(player.colour, player.mark),
    car: state.cars[seat] as Car,
    trail: trailOf(moves, seat, state.cars[seat]?.velocity),
  }));
}

/** The seat to keep in view. It stays with this device's car while others move, so that the paper does not jump. */
export function seatInFocus({ players, state, moves, toMove }: RaceScene): number {
  const isMine = (seat: number) => !!players[seat]?.mine;
  const latest = [...players.keys()].toReversed().concat(moves.map((move) => move.seat));
  if (toMove === null) return latest.findLast(isMine) ?? latest.at(-1) ?? 0;
  if (isMine(toMove)) return toMove;
  return latest.findLast((seat) => isMine(seat) && state.cars[seat]?.status === "racing") ?? toMove;
}
