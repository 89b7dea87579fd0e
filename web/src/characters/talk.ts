/** What the server says of the characters at a table. */

import type { Schemas } from "../lib/api/schemas";
import { language } from "../lib/i18n";

export type CharacterView = Schemas["CharacterView"];
export type Mood = CharacterView["mood"] | "thinking";
/** The part of a chat message that concerns the characters. Only a character's has `character`, `mood` and `texts`. */
export type Line = Pick<Schemas["MessageView"], "seat" | "text" | "character" | "mood" | "texts">;

/** A character's line in the reader's language, and anyone else's as it was written. */
export function textOf(line: Line): string {
  return line.texts?.[language.value] ?? line.text;
}
