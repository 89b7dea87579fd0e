import { joined, keepOwn, type Merging, valuesIn } from "../lib/storage/merging";
import type { Runs } from "./daily/runs";
import type { Bests } from "./drive/bests";
import { connect } from "./tracks/saved";

export const merging: Merging = {
  values: {
    "race.bests": (own: Bests, imported: Bests): Bests => {
      const drives = new Map(own.drives);
      for (const [course, stops] of imported.drives) {
        if (stops.length < (drives.get(course)?.length ?? Infinity)) drives.set(course, stops);
      }
      return { version: 1, drives: [...drives] };
    },
    "race.times": (own: [string][], imported: [string][]) => joined(own, imported, ([table]) => table),
    "race.daily-runs": (own: Runs, imported: Runs): Runs => {
      const better = Object.entries(imported).filter(([day, run]) => run.moves < (own[day]?.moves ?? Infinity));
      return { ...own, ...Object.fromEntries(better) };
    },
    "race.draft": keepOwn,
  },
  databases: {
    race: { open: connect, history: (rows) => [valuesIn<{ track: object }>(rows, "tracks").map(({ track }) => track)] },
  },
};
