import { download } from "../../lib/device/download";
import { fileName } from "./format";

export function offerGpx(name: string, gpx: string): void {
  download(fileName(name, ".gpx"), new Blob([gpx], { type: "application/gpx+xml" }));
}
