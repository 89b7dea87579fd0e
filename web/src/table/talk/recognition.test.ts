import { afterEach, expect, test, vi } from "vitest";
import { browserMayListen, mayRecognise, maySubtitle } from "./abilities.svelte";
import { recognise } from "./recognition";

/** A browser whose recognition stops after each sentence. Returns the recognitions that were started. */
function browser(userAgent: string) {
  const started: { continuous?: boolean; onend?(): void }[] = [];
  class SpeechRecognition {
    start() {
      started.push(this as object);
    }
  }
  browserMayListen.value = true;
  vi.stubGlobal("window", { SpeechRecognition });
  vi.stubGlobal("navigator", { userAgent });
  return started;
}

const listening = { tableId: "", microphone: {} as MediaStreamTrack, onwords() {}, onerror() {} };

afterEach(() => vi.unstubAllGlobals());

test("Android's recognition serves for one sentence, and is not started again", () => {
  const started = browser("Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile");
  expect([mayRecognise(), maySubtitle()]).toEqual([true, false]);
  const onend = vi.fn();
  recognise({ ...listening, language: "de", onend });
  started[0]?.onend?.();
  expect(started.map((it) => it.continuous)).toEqual([false]);
  expect(onend).toHaveBeenCalled();
});

test("elsewhere subtitles go on after a silence", () => {
  const started = browser("Mozilla/5.0 (X11; Linux x86_64) Chrome/130.0.0.0");
  expect(maySubtitle()).toBe(true);
  recognise({ ...listening, language: "de" });
  started[0]?.onend?.();
  expect(started.map((it) => it.continuous)).toEqual([true, true]);
});
