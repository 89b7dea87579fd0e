import { expect, test } from "vitest";
import { language, lookUp, translator } from "./i18n";

const t = translator(
  { moves: "{count} move by {name}|{count} moves by {name}", "error.full": "Full" },
  { moves: "{count} Zug von {name}|{count} Züge von {name}", "error.full": "Voll" },
);

test("the count chooses between singular and plural, in the reader's language", () => {
  language.value = "de";
  expect([1, 2].map((count) => t("moves", { count, name: "Ada" }))).toEqual(["1 Zug von Ada", "2 Züge von Ada"]);
  expect(lookUp("error.full", {})).toBe("Voll");
});

test("a name that looks like a placeholder or a plural stays as it is", () => {
  language.value = "en";
  expect(t("moves", { count: 1, name: "{count}|$&" })).toBe("1 move by {count}|$&");
});
