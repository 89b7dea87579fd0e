import { expect, test } from "vitest";
import type { Row } from "../../../lib/storage/databases";
import { valuesIn } from "../../../lib/storage/merging";
import { mergeRows, mergeValue } from "./merge";

const game = (id: string, moves: string): Row[] => [
  { store: "games", key: id, value: { id, count: moves.length } },
  ...[...moves].map((value, n) => ({ store: "moves", key: [id, n], value })),
];
const history = { history: (rows: Row[]) => [valuesIn(rows, "moves")] };

test("a new thing is added, and one that has gone on replaces its earlier state", () => {
  const imported = [...game("a", "xyz"), ...game("b", "x")];
  expect(mergeRows(game("a", "xy"), imported, history)).toEqual({
    put: imported,
    deleted: game("a", "xy"),
    taken: 2,
    copies: 0,
  });
});

test("an earlier state changes nothing", () => {
  expect(mergeRows(game("a", "xyz"), game("a", "xy"), history)).toMatchObject({ put: [], deleted: [] });
});

test.each([history, {}])("two that went apart are both kept, and only once", (rule) => {
  const { put, deleted, copies } = mergeRows(game("a", "xy"), game("a", "xz"), rule);
  const id = String(put[0]?.key);
  expect([put, deleted, copies, id === "a"]).toEqual([game(id, "xz"), [], 1, false]);
  expect(mergeRows([...game("a", "xy"), ...put], game("a", "xz"), rule).put).toEqual([]);
});

test("lists are joined, and of a setting the device keeps its own", () => {
  expect(mergeValue([{ a: 1, b: 2 }, "x"], ["y", { b: 2, a: 1 }])).toEqual([{ a: 1, b: 2 }, "x", "y"]);
  expect(mergeValue("de", "en")).toBe("de");
});
