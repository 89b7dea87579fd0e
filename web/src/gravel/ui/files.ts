import { download, fileStem } from "../../lib/device/download";

const TYPES = { gpx: "application/gpx+xml", json: "application/json" };

export function offerFile(name: string, suffix: keyof typeof TYPES, text: string): void {
  download(`${fileStem(name) || "gravel"}.${suffix}`, new Blob([text], { type: TYPES[suffix] }));
}
