import { gravel } from "../gravel/entry";
import { race } from "../race/entry";
import { star } from "../star/entry";
import type { Games } from "../table/games";

/** Every game of the app, in the order of the home page. */
export const games: Games = [star, race, gravel];
