import { offerGpx } from "../ui/gpx";
import type { Session } from "./session.svelte";

export async function saveGpx(session: Session, part: "ride" | "home"): Promise<void> {
  const { name } = session.ride.head.settings;
  offerGpx(part === "home" ? `${name} home` : name, await session.gpx(part));
}
