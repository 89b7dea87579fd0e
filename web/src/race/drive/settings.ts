/** How this device's person likes to drive. None of it changes the rules. */
import { Stored } from "../../lib/stored.svelte";

export type Ghost = "optimum" | "best" | "none";

export const confirmEveryMove = new Stored("race.confirm", true);
export const warnOfCrashes = new Stored("race.warn", false);
export const showVectors = new Stored("race.vectors", false);
export const practising = new Stored("race.practice", false);
export const chosenGhost = new Stored<Ghost>("race.ghost", "optimum");
