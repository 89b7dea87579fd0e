/** The players' colours. Each is a CSS variable, `--blue`, and has a symbol for those who cannot tell them apart. */
export const COLOURS = ["blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink"] as const;
export type Colour = (typeof COLOURS)[number];

export const SYMBOLS: Record<Colour, string> = {
  blue: "●",
  red: "▲",
  green: "■",
  yellow: "★",
  purple: "◆",
  turquoise: "▼",
  orange: "✚",
  pink: "♥",
};

/** A CSS variable's value in the current theme, for canvases. */
export function cssValue(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
