/** Lets MapLibre take its tiles from a pack in the Python worker. */
import { addProtocol } from "maplibre-gl";
import { fromBase64 } from "../../lib/bytes";
import type { Python } from "../rules/python";

/** A worker is asked for one tile at a time, so that a tap never waits behind a screenful of them. */
const sources: { worker: WeakRef<Python>; queue: Promise<unknown> }[] = [];

addProtocol("pack", async ({ url }, abort) => {
  const [number, kind, ...place] = url.slice("pack://w".length).split("/");
  const [source, [zoom, x, y]] = [sources[Number(number)], place.map(Number)];
  const tile = source?.queue.then(() =>
    abort.signal.aborted ? "" : source.worker.deref()?.call<string>(kind === "relief" ? kind : "tile", { zoom, x, y }),
  );
  if (source && tile) source.queue = tile.catch(() => {});
  return { data: fromBase64((await tile) ?? "").buffer };
});

export function packTiles(python: Python): string {
  return `pack://w${sources.push({ worker: new WeakRef(python), queue: Promise.resolve() }) - 1}/tiles/{z}/{x}/{y}`;
}
