/** What the rides led from this device teach about the next. */
import { Stored } from "../../lib/stored.svelte";

/** In km/h. */
export const usualPace = new Stored("gravel.pace", 16);
/** The kilometres of a ride in pocket mode for each of its moves, way home included; 0 before the first. */
export const usualPocketKm = new Stored("gravel.pocket-km", 0);
