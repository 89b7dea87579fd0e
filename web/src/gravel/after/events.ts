import { formatNumber } from "../../lib/i18n";
import { placeTitle, t } from "../locales";
import type { Effect } from "../model/types";
import { height } from "../ui/format";
import { throwText } from "../ui/throws";

/** What happened, as a line of the ride's story. Null for what is not worth one. */
export function eventText(effect: Effect): string | null {
  switch (effect.type) {
    case "throw":
      return effect.kind === "draw" ? null : [throwText(effect), effect.by].filter(Boolean).join(" · ");
    case "veto":
      return t("event.veto", { name: effect.by });
    case "join":
    case "leave":
      return t(`event.${effect.type}`, { name: effect.rider });
    case "cutoff":
      return t(`cutoff.${effect.reason}`);
    case "town":
      return t(effect.inside ? "hand.in-town" : "hand.out-of-town");
    case "recount":
      return t(effect.to_go > 0 ? "event.more" : "event.fewer");
    case "detour":
      return t("notice.detour", { place: placeTitle(effect) });
    case "more":
      return t("act.more");
    case "budget": {
      const { total_km, moves, km, climb_m } = effect;
      const limits = [
        total_km && t("limit.total", { km: formatNumber(total_km) }),
        moves && t("limit.moves", { count: moves }),
        km && t("limit.km", { km: formatNumber(km) }),
        climb_m && t("limit.climb", { climb: height(climb_m) }),
      ];
      return t("event.budget", { limits: limits.filter(Boolean).join(" · ") });
    }
    case "blocked":
    case "stray":
    case "pause":
    case "resume":
      return t(`event.${effect.type}`);
    default:
      return null;
  }
}
