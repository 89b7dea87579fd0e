import { download, fileStem } from "../../lib/device/download";

const TYPES = {
  gpx: "application/gpx+xml",
  fit: "application/vnd.ant.fit",
  ics: "text/calendar",
  json: "application/json",
};

export type RouteFormat = "gpx" | "fit";

export const fileName = (name: string, suffix: string): string => `${fileStem(name) || "gravel"}.${suffix}`;

export function offerFile(name: string, suffix: keyof typeof TYPES, content: BlobPart): void {
  download(fileName(name, suffix), new Blob([content], { type: TYPES[suffix] }));
}
