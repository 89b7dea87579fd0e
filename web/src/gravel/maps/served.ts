/** The server's maps. */
import { ApiError, apiUrl, request, send } from "../../lib/api/http";
import { ensurePlayer } from "../../lib/api/identity.svelte";
import { t } from "../locales";
import type { MapSource } from "../map/source";
import type { Bounds, Elevation, Overview, Point, Settings } from "../model/types";

export interface AddedMap {
  name: string;
  id: string;
  km: number;
  junctions: number;
  bounds: Bounds;
  bytes: number;
  added: number;
  /** Whether this player added it, or is the operator. */
  yours: boolean;
  /** A map that an earlier release added lacks these two. */
  elevation?: Elevation | null;
  missing_tiles?: string[];
  source: { file: string } | { centre: Point; radius_km: number; regions: string[] };
}

export const mapPath = (name: string): string => `gravel/maps/${encodeURIComponent(name)}`;

export function listServed(): Promise<AddedMap[]> {
  return request("GET", "gravel/maps");
}

/** `version` keeps the browser from showing what it has stored of the map before an update. */
export function servedTiles(name: string, version: string): string {
  return `${apiUrl(mapPath(name))}/tiles/{z}/{x}/{y}?v=${encodeURIComponent(version)}`;
}

export async function servedPack(name: string, settings: Partial<Settings>): Promise<Uint8Array> {
  await ensurePlayer();
  return new Uint8Array(await (await send("POST", `${mapPath(name)}/pack`, { settings })).arrayBuffer());
}

export async function openServed(name: string): Promise<MapSource> {
  const path = mapPath(name);
  await ensurePlayer();
  const overview = await request<Overview>("GET", path);
  return {
    ...overview,
    tiles: servedTiles(name, overview.id),
    places: (text, near) =>
      request("GET", `${path}/places?${new URLSearchParams({ text })}${near ? `&lat=${near[0]}&lon=${near[1]}` : ""}`),
    starts: (meeting, settings) => request("POST", `${path}/starts`, { meeting, settings }),
    zone: (town) => request("POST", `${path}/zone`, { town: town.name, near: town.position }),
    plan: (wish, onprogress) => withProgress("POST", `${path}/plan`, { ...wish, until_length: true }, onprogress),
    pack: (settings) => servedPack(name, settings),
    close() {},
  };
}

/** A request for long work, whose answer comes in lines: the share that is done, and at last the result. */
export async function withProgress<Answer>(
  method: string,
  path: string,
  body: unknown,
  onprogress: (share: number) => void,
): Promise<Answer> {
  const response = await send(method, `${path}${path.includes("?") ? "&" : "?"}progress=true`, body);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) throw new ApiError(t("error.gravel-cut-off"), "gravel-cut-off");
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (message.error) throw new ApiError(message.error.detail, message.error.code, message.error.params);
      if ("result" in message) return message.result;
      onprogress(message.progress);
    }
  }
}
