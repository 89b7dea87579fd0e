/** Who can recognise and translate for this device, and what its person has agreed to. */
import { request } from "../../lib/api/http";
import type { Schemas } from "../../lib/api/schemas";
import { type Language, language } from "../../lib/i18n";
import { Stored } from "../../lib/stored.svelte";

export const subtitlesOn = new Stored("talk.subtitles", true);
export const translationOn = new Stored("talk.translation", true);
/** A browser's own recognition sends the sound to its maker, so it waits for a yes. */
export const browserMayListen = new Stored("talk.browser-listens", false);
/** A browser's own translation downloads a model first. */
export const browserMayTranslate = new Stored("talk.browser-translates", false);
export const chosenLanguage = new Stored<Language | null>("talk.language", null);

export function spokenLanguage(): Language {
  return chosenLanguage.value ?? language.value;
}

const NONE: Schemas["Abilities"] = { recognition: false, translation: [] };
let ofServer = $state.raw(NONE);

/** What is said at a table on this device never goes to the server. */
export async function askAbilities(isLocal: boolean): Promise<void> {
  ofServer = isLocal ? NONE : await request("GET", "speech");
}

export function recogniser(): "server" | "browser" | null {
  if (ofServer.recognition) return "server";
  return "SpeechRecognition" in window || "webkitSpeechRecognition" in window ? "browser" : null;
}

/** Android ignores `continuous` and beeps at each start, so its recognition serves for dictation alone. */
export function subtitler(): "server" | "browser" | "android" | "none" {
  const found = recogniser() ?? "none";
  return found === "browser" && navigator.userAgent.includes("Android") ? "android" : found;
}

export function translator(): "server" | "browser" | null {
  if (ofServer.translation.includes(language.value)) return "server";
  return "Translator" in window && "LanguageDetector" in window ? "browser" : null;
}

export function mayRecognise(): boolean {
  return recogniser() === "server" || (recogniser() === "browser" && browserMayListen.value);
}

export function maySubtitle(): boolean {
  return mayRecognise() && subtitler() !== "android";
}

export function mayTranslate(): boolean {
  return translator() === "server" ? translationOn.value : translator() === "browser" && browserMayTranslate.value;
}
