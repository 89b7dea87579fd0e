import { expect, test, vi } from "vitest";
import { language } from "../../lib/i18n";
import { say } from "./voice";

test("the way is told only to a plain voice on the device", () => {
  const spoken: SpeechSynthesisUtterance[] = [];
  const voices = [
    { lang: "de-DE", localService: false },
    { lang: "en-US", localService: false },
    { lang: "en-US", localService: true, name: "Glocken", voiceURI: "com.apple.speech.synthesis.voice.Bells" },
    { lang: "en-US", localService: true, name: "Bad News", voiceURI: "Bad News" },
    { lang: "en-GB", localService: true },
  ];
  vi.stubGlobal("speechSynthesis", { getVoices: () => voices, speak: spoken.push.bind(spoken) });
  vi.stubGlobal("SpeechSynthesisUtterance", class {});
  for (const each of ["de", "en"] as const) {
    language.value = each;
    say("Left");
  }
  expect(spoken).toMatchObject([{ voice: voices[4] }]);
});
