import { expect, test } from "vitest";
import { ApiError } from "../api/http";
import { language, type Params, translator } from "../i18n";
import { errorText } from "./toasts.svelte";

translator({}, { "error.kings": "„{colour}“ braucht einen König.", "error.track-key": "„{key}“ fehlt." });

test.each<[string, Params, string]>([
  ["bad-field", { field: "seats.1.name" }, "Die Angabe „Name“ ist ungültig."],
  ["bad-field", { field: "seed" }, "Die Angabe „Nummer“ ist ungültig."],
  ["bad-field", { field: "constructor" }, "Die Angabe „constructor“ ist ungültig."],
  ["save-damaged", { field: "clock.left" }, "Die Datei ist beschädigt oder verändert: „Uhr“ stimmt nicht."],
  ["kings", { colour: "blue" }, "„Blau“ braucht einen König."],
  ["track-key", { key: "start" }, "„start“ fehlt."],
])("the refusal %s with %o is German throughout, but for quotes from a file", (code, params, text) => {
  language.value = "de";
  expect(errorText(new ApiError("English", code, params))).toBe(text);
});
