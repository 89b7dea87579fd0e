import { beforeEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { CHARACTERS } from "./cast";
import type { Line } from "./talk";
import { aloud, speak, stopSpeaking } from "./voice";

const spoken: SpeechSynthesisUtterance[] = [];
const voices = [
  { lang: "en-GB", localService: true },
  { lang: "de-DE", localService: false },
  { lang: "de-AT", localService: true },
];
const line: Line = { seat: 1, text: "No.", character: "grumbo", texts: { en: "No.", de: "Nein." } };

vi.stubGlobal("speechSynthesis", { getVoices: () => voices, speak: spoken.push.bind(spoken), cancel: () => {} });
vi.stubGlobal(
  "SpeechSynthesisUtterance",
  class {
    constructor(readonly text: string) {}
  },
);

beforeEach(() => {
  stopSpeaking();
  spoken.length = 0;
  aloud.value = true;
});

test("only characters are spoken aloud, and only on request", () => {
  speak({ seat: 0, text: "Hello" });
  aloud.value = false;
  speak(line);
  expect(spoken).toEqual([]);
});

test("a line is spoken in the reader's language, by a voice on the device", () => {
  language.value = "de";
  speak(line);
  expect(spoken).toMatchObject([{ text: "Nein.", voice: voices[2] }]);
});

test("no two characters sound alike", () => {
  for (const character of CHARACTERS) {
    stopSpeaking();
    speak({ ...line, character });
  }
  expect(new Set(spoken.map(({ pitch }) => pitch)).size).toBe(8);
});
