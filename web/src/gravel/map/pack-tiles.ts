/** Lets MapLibre take its tiles from a pack in the Python worker. */
import { addProtocol } from "maplibre-gl";
import type { Python } from "../rules/python";

/** A worker is asked for one tile at a time, so that a tap never waits behind a screenful of them. */
const sources: { worker: WeakRef<Python>; queue: Promise<unknown> }[] = [];

addProtocol("pack", async ({ url }, abort) => {
  const [number = 0, zoom, x, y] = url.slice("pack://w".length).split("/").map(Number);
  const source = sources[number];
  const tile = source?.queue.then(() =>
    abort.signal.aborted ? "" : source.worker.deref()?.call<string>("tile", { zoom, x, y }),
  );
  if (source && tile) source.queue = tile.catch(() => {});
  return { data: Uint8Array.from(atob((await tile) ?? ""), (character) => character.charCodeAt(0)).buffer };
});

export function packTiles(python: Python): string {
  return `pack://w${sources.push({ worker: new WeakRef(python), queue: Promise.resolve() }) - 1}/{z}/{x}/{y}`;
}
