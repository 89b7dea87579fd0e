/** The packs of a static site, as `zugwerk site` has put them there. The rules in the browser do the rest. */
import { ApiError } from "../../lib/api/http";
import { t } from "../locales";
import { packTiles } from "../map/pack-tiles";
import type { MapSource } from "../map/source";
import type { Overview, Point, Zone } from "../model/types";
import { currentRules, Python } from "../rules/python";

interface Packed extends Overview {
  file: string;
  /** The file with the zones of its towns, which take libraries to work out that a browser lacks. */
  zones: string;
}

async function load(file: string): Promise<Response> {
  const response = await fetch(new URL(`packs/${file}`, document.baseURI), { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new ApiError(t("error.gravel-no-packs"), "gravel-no-packs");
  return response;
}

export async function listPacked(): Promise<Packed[]> {
  return (await (await load("index.json")).json()).packs;
}

export async function openPacked(name: string): Promise<MapSource> {
  const packed = (await listPacked()).find((each) => each.name === name);
  if (!packed) throw new ApiError(t("error.gravel-unknown-map", { name }), "gravel-unknown-map", { name });
  const [rules, content] = await Promise.all([currentRules(), load(packed.file).then((file) => file.arrayBuffer())]);
  const pack = new Uint8Array(content);
  const python = new Python(rules, pack);
  return {
    ...packed,
    tiles: packTiles(python),
    places: (text, near) => python.call("places", { text, near }),
    starts: (meeting, settings) => python.call("starts", { meeting, settings }),
    async zone({ name: town, position }) {
      const zones: { position: Point; zone: Zone }[] = await (await load(packed.zones)).json();
      const zone = zones.find((each) => each.position.join() === position.join())?.zone;
      if (zone) return zone;
      throw new ApiError(t("error.gravel-no-built-up-land", { name: town }), "gravel-no-built-up-land", { name: town });
    },
    plan: (wish, onprogress) => python.call("plan", { ...wish, until_length: true }, onprogress),
    pack: async () => pack,
    close: () => python.close(),
  };
}
