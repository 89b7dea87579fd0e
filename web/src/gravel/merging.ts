import { keepOwn, type Merging, valuesIn } from "../lib/storage/merging";
import { currentRules, type Rules } from "./rules/python";
import { database, type StoredRide } from "./storage/database";

let rules: Rules | undefined;

export const merging: Merging = {
  values: { "gravel.plan": keepOwn, "gravel.fetch": keepOwn },
  databases: {
    gravel: {
      open: database,
      history: (rows) => [
        valuesIn<StoredRide>(rows, "rides").map(({ head, meets }) => ({ head, meets })),
        valuesIn(rows, "entries"),
      ],
      // A ride's rules are a program, and none is ever run from a file. An imported ride gets this release's.
      exported: (rows) =>
        rows
          .filter(({ store }) => store !== "deletions")
          .map((row) => (row.store === "kits" ? { ...row, value: { ...(row.value as object), rules: null } } : row)),
      async imported(rows) {
        rules ??= await currentRules();
        return rows.map((row) => {
          if (row.store === "kits") return { ...row, value: { ...(row.value as object), rules } };
          if (row.store !== "rides") return row;
          // As null, it would replace a newer plan on the server.
          const ride = row.value as StoredRide;
          return { ...row, value: { ...ride, uploaded: ride.uploaded ?? 0 } };
        });
      },
    },
  },
};
