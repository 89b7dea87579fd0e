/** The players' colours. Each is a CSS variable, `--blue`, and has a symbol for those who cannot tell them apart. */
export const COLOURS = ["blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink"] as const;
export type Colour = (typeof COLOURS)[number];

const SYMBOLS: Record<Colour, string> = {
  blue: "●",
  red: "▲",
  green: "■",
  yellow: "★",
  purple: "◆",
  turquoise: "▼",
  orange: "✚",
  pink: "♥",
};

/** The marks that the server names by a word. Any other stands for itself. */
const GLYPHS = new Map(Object.entries({ square: "□", triangle: "△", diamond: "◇", plus: "+", star: "☆", dot: "•" }));
export const glyphOf = (mark: string) => GLYPHS.get(mark) ?? mark;

/** What stands for a player: their mark, or else their colour's symbol. */
export function symbolOf(colour: Colour, mark = ""): string {
  return glyphOf(mark) || SYMBOLS[colour];
}

/** A CSS variable's value in the current theme, for canvases. */
export function cssValue(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
