import { Stored } from "./stored.svelte";

export type Language = "en" | "de";
export type Params = Record<string, string | number>;
/** The type of a German catalogue: exactly the keys of the English one. */
export type Translation<English> = Record<keyof English, string>;

const preferred = globalThis.navigator?.language?.startsWith("de") ? "de" : "en";
export const language = new Stored<Language>("language", preferred);

const catalogues: Record<Language, Record<string, string>>[] = [];

/**
 * The function that looks up texts in a pair of catalogues. A text may have `{name}` placeholders, and a singular and
 * plural apart by `|`, chosen by `count`. A key `error.CODE` words the server's error of that code.
 */
export function translator<English extends Record<string, string>>(en: English, de: Translation<English>) {
  const texts: Record<Language, Translation<English>> = { en, de };
  catalogues.push(texts);
  return (key: keyof English, params: Params = {}): string => fill(texts[language.value][key], params);
}

/** The text for `key` in any catalogue loaded so far. */
export function lookUp(key: string, params: Params): string | undefined {
  const text = catalogues.map((texts) => texts[language.value][key]).find(Boolean);
  return text && fill(text, params);
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(language.value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** Names as a sentence lists them: "Ada, Bo, and Cy". */
export function formatList(names: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}

export function fill(text: string, params: Params): string {
  const [singular = "", plural = singular] = "count" in params ? text.split("|") : [text];
  return (params.count === 1 ? singular : plural).replace(/\{(\w+)\}/g, (whole, name) => String(params[name] ?? whole));
}
