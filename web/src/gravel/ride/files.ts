import { t } from "../locales";
import { offerFile, type RouteFormat } from "../ui/files";
import type { RoutePart, Session } from "./session.svelte";

export async function saveRoute(session: Session, part: RoutePart, format: RouteFormat): Promise<void> {
  const suffix = { leg: `${t("export.leg")} ${session.view.moves}`, home: t("export.home"), ride: "" }[part];
  offerFile(`${session.ride.head.settings.name} ${suffix}`, format, await session.file(part, format));
}
