import { beforeEach, expect, test } from "vitest";
import { today } from "../../lib/days";
import { days, finishDay, streakOn } from "./streak";

beforeEach(() => {
  days.value = { solved: "", shown: "", count: 0 };
});

test("a streak grows once a day, also over New Year, and ends with a day left out", () => {
  for (const day of ["2026-12-31", "2026-12-31", "2027-01-01"]) finishDay(day, false);
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map(streakOn)).toEqual([2, 2, 0]);
  finishDay("2027-01-03", false);
  expect(streakOn("2027-01-03")).toBe(1);
});

test("a solution that was shown first does not count when it is played afterwards", () => {
  finishDay("2027-01-01", false);
  finishDay("2027-01-01", true);
  expect(streakOn("2027-01-02")).toBe(1);
  finishDay("2027-01-02", true);
  finishDay("2027-01-02", false);
  expect(streakOn("2027-01-02")).toBe(0);
});

test("the day is the device's own, up to its midnight", () => {
  expect([new Date(2027, 2, 28, 0, 1), new Date(2027, 2, 28, 23, 59)].map(today)).toEqual(["2027-03-28", "2027-03-28"]);
});
