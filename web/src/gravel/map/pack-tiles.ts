/** Lets MapLibre take its tiles from a pack in the Python worker. */
import { addProtocol } from "maplibre-gl";
import type { Python } from "../rules/python";

const workers: WeakRef<Python>[] = [];
// One tile at a time, so that a tap never waits behind a screenful of them.
let queue: Promise<unknown> = Promise.resolve();

addProtocol("pack", ({ url }, abort) => {
  const [worker = 0, zoom, x, y] = url.slice("pack://w".length).split("/").map(Number);
  const tile = queue.then(async () => {
    const python = abort.signal.aborted ? undefined : workers[worker]?.deref();
    const encoded = (await python?.call<string>("tile", { zoom, x, y })) ?? "";
    return { data: Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0)).buffer };
  });
  queue = tile.catch(() => {});
  return tile;
});

export function packTiles(python: Python): string {
  return `pack://w${workers.push(new WeakRef(python)) - 1}/{z}/{x}/{y}`;
}
