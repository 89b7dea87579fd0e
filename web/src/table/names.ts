import { formatList } from "../lib/i18n";
import { t } from "../lib/locales";
import type { Seat, Summary } from "./types";

export function seatName(seat: Seat): string {
  if (seat.vacant && !seat.reserved) return t("seat.vacant");
  return seat.name || t(`colour.${seat.colour}`);
}

/** The names of some seats, as a sentence lists them. */
export function seatNames(seats: readonly Seat[], indices: readonly number[] = [...seats.keys()]): string {
  return formatList(indices.flatMap((index) => seats[index] ?? []).map(seatName));
}

/** Those who have turned down the seat that was reserved for them, as the parameters of a text. Null if nobody has. */
export function decliners(seats: readonly Seat[]): { names: string; count: number } | null {
  const names = seats.filter((seat) => seat.declined).map((seat) => seat.name);
  return names.length ? { names: formatList(names), count: names.length } : null;
}

/** Whether a bot has turned its seat down, which it cannot explain itself. */
export const botDeclined = (seats: readonly Seat[]): boolean => seats.some((seat) => seat.declined && seat.program);

/** Who has opened a table with seats for others. */
export function hostName(seats: readonly Seat[]): string {
  return seats.find((seat) => seat.kind === "local")?.name ?? "";
}

/** Who won a finished game. */
export function resultText({ seats, result }: Summary): string {
  const winners = result?.winners ?? [];
  if (!winners.length) return t(result?.reason === "draw" ? "verdict.draw" : "verdict.nobody");
  const own = seats.filter((seat) => seat.mine);
  const mine = own.length === 1 && winners.length === 1 && seats[winners[0] ?? 0]?.mine;
  if (mine) return t(seats.length === 1 ? "verdict.done" : "verdict.you");
  return t("verdict.winners", { names: seatNames(seats, winners), count: winners.length });
}
