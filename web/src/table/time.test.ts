import { expect, test } from "vitest";
import { language } from "../lib/i18n";
import { clockFace, clockRule } from "./time";

test("a clock shows tenths only in its last seconds, and never less than nothing", () => {
  language.value = "en";
  expect([-1, 9.99, 59.2, 600, 3 * 86_400].map(clockFace)).toEqual(["0:00.0", "0:09.9", "1:00", "10:00", "3 days"]);
});

test("a clock's rule is said in whole units", () => {
  language.value = "de";
  expect(clockRule({ kind: "game", seconds: 600, increment: 5 })).toBe(
    "10 Minuten pro Partie, plus 5 Sekunden pro Zug",
  );
  expect(clockRule({ kind: "move", seconds: 90, increment: 0 })).toBe("90 Sekunden pro Zug");
});
