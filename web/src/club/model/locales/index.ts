import { translator } from "../../../lib/i18n";
import { de } from "./de";
import { en } from "./en";

export const t = translator(en, de);
