/** What the rides led from this device teach about the next. */
import { Stored } from "../../lib/stored.svelte";
import { DEFAULTS } from "../model/types";

/** In km/h. */
export const usualPace = new Stored<number>("gravel.pace", DEFAULTS.pace_kmh);
/** The kilometres of a ride in pocket mode for each of its moves, way home included; 0 before the first. */
export const usualPocketKm = new Stored("gravel.pocket-km", 0);
