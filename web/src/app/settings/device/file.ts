/** The device file: all that a device holds, as `docs/offline.md` describes it. */
import { base64, fromBase64 } from "../../../lib/bytes";
import { checksum } from "../../../lib/checksum";
import { damaged, readJson, saveJson } from "../../../lib/device/json-file";
import type { Row } from "../../../lib/storage/databases";
import { canonical } from "../../../lib/storage/merging";
import { t } from "./locales";

const FORMAT = { name: "zugwerk-device", version: 1, megabytes: 300 };

export interface DeviceData {
  values: Record<string, unknown>;
  databases: Record<string, { version: number; rows: Row[] }>;
}

export function saveDeviceFile(data: DeviceData): void {
  const made = new Date().toISOString();
  saveJson(`zugwerk-${made.slice(0, 10)}.json`, FORMAT, { made, ...encode(data) });
}

/** Bytes stand apart and once each, since many rides have the same pack. */
function encode(data: DeviceData): object {
  const places = new Map<string, number>();
  const text = JSON.stringify(data, function (this: Record<string, unknown>, key, value) {
    const part = this[key];
    if (part instanceof Uint8Array) {
      const bytes = base64(part);
      if (!places.has(bytes)) places.set(bytes, places.size);
      return { $bytes: places.get(bytes) };
    }
    const isPlain = typeof part !== "object" || !part || Array.isArray(part) || part.constructor === Object;
    if (!isPlain) throw new TypeError(`A device file has no place for the ${part.constructor.name} in "${key}".`);
    return value;
  });
  const content = { ...JSON.parse(text), bytes: [...places.keys()] };
  return { checksum: checksum(canonical(content)), ...content };
}

export async function readDeviceFile(file: File): Promise<DeviceData> {
  const { content, isOurs } = await readJson(file, FORMAT);
  if (!isOurs) throw new Error(t("data.other", { name: file.name }));
  const { values, databases, bytes, checksum: sum } = content as DeviceData & { bytes: string[]; checksum: string };
  // The app trusts what it has stored, so nothing gets in that it has not written itself.
  if (sum !== checksum(canonical({ values, databases, bytes }))) throw damaged(file);
  const decoded = bytes.map(fromBase64);
  const revive = (_: string, part: { $bytes?: number } | null) => decoded[part?.$bytes ?? -1] ?? part;
  return JSON.parse(JSON.stringify({ values, databases }), revive);
}
