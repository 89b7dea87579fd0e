import { expect, test } from "vitest";
import { language } from "../../lib/i18n";
import { refusalText } from "./refusal";

test.each([
  ["gravel-other-leader", "Another device has gone on with this ride."],
  ["too-large", "The ride is too large for this server."],
  ["gravel-bad-value", "The server has refused it (gravel-bad-value)."],
  ["bad-field", "The server has refused it (bad-field)."],
])("the refusal %s has a whole reason", (code, text) => {
  language.value = "en";
  expect(refusalText(code)).toBe(text);
});
