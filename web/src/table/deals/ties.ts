import { seatNames } from "../names";
import type { Deals, Pact, Seat } from "../types";
import { t } from "./locales";

/** A pact or a feud, from one seat's side. */
export interface Tie {
  kind: Pact["kind"] | "feud";
  partner: number | null;
  target: number | null;
  rounds?: number;
}

/** The pacts in force to which all of `seats` are a side. */
export function pactsOf(deals: Deals | null, ...seats: number[]): Pact[] {
  const inForce = deals?.pacts.filter((pact) => !pact.ending) ?? [];
  return inForce.filter(({ keeper, partner }) => seats.every((seat) => seat === keeper || seat === partner));
}

export function tiesOf(deals: Deals | null, seat: number): Tie[] {
  const pacts = pactsOf(deals, seat).filter((pact) => pact.kind !== "mercy" || pact.keeper === seat);
  const feuds = deals?.feuds.filter((feud) => feud.seat === seat) ?? [];
  return [
    ...pacts.map(({ kind, keeper, partner, target, rounds_left }) => ({
      kind,
      partner: keeper === seat ? partner : keeper,
      target,
      rounds: rounds_left,
    })),
    ...feuds.map(({ target }): Tie => ({ kind: "feud", partner: null, target })),
  ];
}

/** The names of a deal's partner and target, for a text's placeholders. */
export function named(seats: readonly Seat[], partner: number | null, target: number | null = null) {
  return { partner: seatNames(seats, [partner ?? -1]), target: seatNames(seats, [target ?? -1]) };
}

export function tieText(seats: readonly Seat[], { kind, partner, target }: Tie): string {
  return t(`tie.${kind}`, named(seats, partner, target));
}
