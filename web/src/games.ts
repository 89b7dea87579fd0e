import { gravel } from "./gravel/entry";
import { race } from "./race/entry";
import type { GameEntry } from "./shell/game-entry";
import { star } from "./star/entry";

/** Every game of the app, in the order of the home page. */
export const games: readonly GameEntry[] = [star, race, gravel];
