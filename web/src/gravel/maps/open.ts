import { hasServer } from "../../lib/api/site.svelte";
import type { MapSource } from "../map/source";
import { PRACTICE } from "../model/types";
import { listServed, openServed } from "./served";

/** The maps to choose from. The practice landscape is last. */
export async function mapNames(): Promise<string[]> {
  const maps = hasServer ? await listServed() : await (await import("./packed")).listPacked();
  return [...maps.map((map) => map.name).filter((name) => name !== PRACTICE), PRACTICE];
}

export async function openMap(name: string): Promise<MapSource> {
  return hasServer ? openServed(name) : (await import("./packed")).openPacked(name);
}
