/** The eight characters as the app shows them. How they play and what they say is the server's. */
import { t } from "./locales";

export const CHARACTERS = ["flammo", "grumbo", "kraki", "fluffi", "spuki", "blubbo", "zappo", "sonno"] as const;
export type Character = (typeof CHARACTERS)[number];

export function nameOf(character: Character): string {
  return character.charAt(0).toUpperCase() + character.slice(1);
}

/** One line on how a character plays, in the reader's language. */
export function blurbOf(character: Character): string {
  return t(`blurb.${character}`);
}
