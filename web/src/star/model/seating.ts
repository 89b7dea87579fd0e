import type { Colour } from "../../lib/ui/colours";

const TETRAHEDRON = { blue: 1, red: 2, green: 3, yellow: 4 };
const SEATING: Record<number, Partial<Record<Colour, number>>> = {
  2: { blue: 1, green: 5 },
  3: { blue: 2, red: 3, purple: 4 },
  4: TETRAHEDRON,
  5: { ...TETRAHEDRON, purple: 5 },
  6: { blue: 2, red: 8, green: 3, yellow: 6, purple: 4, turquoise: 7 },
  7: { ...TETRAHEDRON, turquoise: 6, orange: 7, pink: 8 },
  8: { ...TETRAHEDRON, purple: 5, turquoise: 6, orange: 7, pink: 8 },
};

export const PLAYER_COUNTS = Object.keys(SEATING).map(Number);

/** The seats' usual colours, which are also their names in a position's line. */
export function seatColours(players: number): Colour[] {
  return Object.keys(SEATING[players] ?? {}) as Colour[];
}

export function seatTips(players: number): number[] {
  return Object.values(SEATING[players] ?? {});
}
