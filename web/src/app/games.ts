import type { GameEntry, Games } from "../table/games";

const FIRST = ["star", "race", "gravel"];
const found = Object.values(import.meta.glob<GameEntry>("../*/entry.ts", { eager: true, import: "entry" }));
const place = ({ id }: GameEntry) => (FIRST.includes(id) ? FIRST.indexOf(id) : FIRST.length);

/** Every folder with an `entry.ts` is a game. This is their order on the home page. */
export const games: Games = found.sort((one, other) => place(one) - place(other));
