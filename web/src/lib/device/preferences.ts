import { Stored } from "../stored.svelte";

export const soundsOn = new Stored("sounds", true);
