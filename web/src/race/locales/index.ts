/** The words that a table needs. Those of the other pages are in `pages.ts`, and load with them. */
import { lookUp, type Params, translator } from "../../lib/i18n";
import * as driving from "./driving";
import { germanErrors } from "./errors";
import * as hexagons from "./hexagons";
import * as rules from "./rules";

export const en = { ...driving.en, ...rules.en, ...hexagons.en };
export const de = { ...driving.de, ...rules.de, ...hexagons.de, ...germanErrors };
export const t = translator(en, de);

/** Makes `t` take a paper first, and use that paper's own words where it has any. */
export function onPaper<Key extends string>(t: (key: Key, params: Params) => string) {
  return (paper: { name: string }, key: Key, params: Params = {}) =>
    lookUp(`${paper.name}:${key}`, params) ?? t(key, params);
}

export const tOn = onPaper(t);
