/** What the server says of the characters at a table. */

import { type Language, language } from "../lib/i18n";
import type { Colour } from "../lib/ui/colours";
import type { Character } from "./cast";

export type Mood = "calm" | "thinking" | "glad" | "annoyed" | "sad" | "worried" | "sly" | "surprised";

export interface Understanding {
  intent: "attack" | "truce" | "threat" | "cancel" | "question" | "other";
  target: Colour | null;
}

/** The part of a chat message that concerns the characters. Only a character's has `character`, `mood` and `texts`. */
export interface Line {
  seat: number | null;
  text: string;
  character?: Character;
  mood?: Mood;
  texts?: Record<Language, string>;
  understood?: Understanding;
}

/** A character's promise to the seat `partner`, or with "revenge" its feud with the seat `target`. */
export interface Tie {
  kind: "attack" | "truce" | "revenge";
  partner: number | null;
  target: number | null;
}

/** What a character's monitor shows. */
export interface CharacterView {
  seat: number;
  mood: Mood;
  ties: Tie[];
}

/** A character's line in the reader's language, and anyone else's as it was written. */
export function textOf(line: Line): string {
  return line.texts?.[language.value] ?? line.text;
}
