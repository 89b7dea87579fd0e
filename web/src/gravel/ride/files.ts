import { download } from "../../shell/download";
import { fileName } from "../format";
import type { Session } from "./session.svelte";

export function offerGpx(name: string, gpx: string): void {
  download(fileName(name, ".gpx"), new Blob([gpx], { type: "application/gpx+xml" }));
}

export async function saveGpx(session: Session, part: "ride" | "home"): Promise<void> {
  const { name } = session.ride.head.settings;
  offerGpx(part === "home" ? `${name} home` : name, await session.gpx(part));
}
