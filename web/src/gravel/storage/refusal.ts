import { lookUp } from "../../lib/i18n";
import { t } from "../locales";

/** Why the server has refused a ride. Only the code is stored, so a text that needs more will not do. */
export function refusalText(code: string): string {
  const text = lookUp(`error.${code === "too-large" ? "gravel-ride-large" : code}`, {});
  return text && !text.includes("{") ? text : t("upload.refused", { code });
}
