import { expect, test } from "vitest";
import { type Box, contains } from "../model/vector";
import { layOut, sheetsOf } from "./sheets";

test("a small track takes one sheet, turned the way that it fits", () => {
  expect(layOut({ min: [0, 0], max: [45, 30] })).toMatchObject({ orientation: "landscape", columns: 1, rows: 1 });
  expect(layOut({ min: [0, 0], max: [30, 45] })).toMatchObject({ orientation: "portrait", columns: 1, rows: 1 });
});

test("the sheets of a large track hold all of it, and the first is at the top left", () => {
  const box: Box = { min: [-7.5, 3], max: [80, 66.2] };
  const sheets = sheetsOf(layOut(box));
  expect(sheets.map((sheet) => contains(sheet.box, [-7.5, 66.2]))).toEqual([true, false, false, false]);
  expect(sheets.map((sheet) => contains(sheet.box, [80, 3]))).toEqual([false, false, false, true]);
});
