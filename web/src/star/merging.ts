import { joined, type Merging } from "../lib/storage/merging";
import type { ownPuzzles } from "./puzzles/own";
import type { standing } from "./puzzles/rating";
import type { slips } from "./puzzles/slips";
import type { days } from "./puzzles/streak";

type OwnPuzzles = typeof ownPuzzles.value;
type Standing = typeof standing.value;
type Slips = typeof slips.value;
type Days = typeof days.value;

export const merging: Merging = {
  values: {
    "star.own-puzzles": (own: OwnPuzzles, imported: OwnPuzzles): OwnPuzzles => {
      const solved = new Set(imported.filter((puzzle) => puzzle.solved).map(({ moment }) => moment.position));
      const all = joined(own, imported, ({ moment }) => moment.position);
      return all.map((puzzle) => (solved.has(puzzle.moment.position) ? { ...puzzle, solved: true } : puzzle));
    },
    // The rating that rests on more puzzles is the better guess.
    "star.puzzle-rating": (own: Standing, imported: Standing): Standing => ({
      ...(imported.seen.length > own.seen.length ? imported : own),
      seen: joined(own.seen, imported.seen),
      solved: Math.max(own.solved, imported.solved),
    }),
    "star.puzzle-slips": (own: Slips, imported: Slips): Slips =>
      own.day > imported.day || (own.day === imported.day && own.count >= imported.count) ? own : imported,
    // Two streaks that touch or overlap are one.
    "star.puzzle-days": (own: Days, imported: Days): Days => {
      const [earlier, later] = own.solved < imported.solved ? [own, imported] : [imported, own];
      const apart = (Date.parse(later.solved) - Date.parse(earlier.solved)) / 86_400_000;
      const count = apart <= later.count ? Math.max(later.count, earlier.count + apart) : later.count;
      return { solved: later.solved, shown: [own.shown, imported.shown].sort()[1] ?? "", count };
    },
  },
};
