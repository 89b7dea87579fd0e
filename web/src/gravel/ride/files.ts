import { offerFile } from "../ui/files";
import type { Session } from "./session.svelte";

export async function saveGpx(session: Session, part: "ride" | "home"): Promise<void> {
  const { name } = session.ride.head.settings;
  offerFile(part === "home" ? `${name} home` : name, "gpx", await session.gpx(part));
}
