/** Chat and subtitles in the reader's language, by the server or else by the browser. */
import { requestAsPlayer } from "../../lib/api/identity.svelte";
import type { Language } from "../../lib/i18n";
import { translator } from "./abilities.svelte";
import type { Spoken } from "./messages";

declare const Translator: {
  create(pair: {
    sourceLanguage: string;
    targetLanguage: string;
  }): Promise<{ translate(text: string): Promise<string> }>;
};
declare const LanguageDetector: {
  create(): Promise<{ detect(text: string): Promise<{ detectedLanguage: string }[]> }>;
};

const known = new Map<string, Promise<string>>();
const engines = new Map<Language, ReturnType<typeof browserEngine>>();
let queue: Promise<unknown> = Promise.resolve();

/** The line in the language `target`, or as it is if that cannot be had. One line is asked for at a time. */
export function translate(line: Spoken, target: Language): Promise<string> {
  const key = `${target} ${line.text}`;
  if (line.language === target) return Promise.resolve(line.text);
  const translation =
    known.get(key) ??
    queue
      .then(() => (translator() === "server" ? onServer(line, target) : inBrowser(line, target)))
      .catch(() => {
        known.delete(key);
        return line.text;
      });
  known.set(key, translation);
  queue = translation;
  return translation;
}

/** A browser downloads its models only in answer to a tap, so call this from one. */
export function prepareBrowser(target: Language): ReturnType<typeof browserEngine> {
  const engine = engines.get(target) ?? browserEngine(target);
  engines.set(target, engine);
  engine.catch(() => engines.delete(target));
  return engine;
}

function browserEngine(target: Language) {
  const pair = { sourceLanguage: target === "de" ? "en" : "de", targetLanguage: target };
  return Promise.all([LanguageDetector.create(), Translator.create(pair)]);
}

async function onServer({ text, language }: Spoken, target: Language): Promise<string> {
  return (await requestAsPlayer<{ text: string }>("POST", "translation", { text, source: language, target })).text;
}

async function inBrowser({ text, language }: Spoken, target: Language): Promise<string> {
  const [detector, engine] = await prepareBrowser(target);
  const guesses = language ? [language] : (await detector.detect(text)).map((guess) => guess.detectedLanguage);
  const source = guesses.find((guess) => guess === "de" || guess === "en") ?? target;
  return source === target ? text : engine.translate(text);
}
