import { translator } from "../../lib/i18n";
import { de } from "./de";
import { en } from "./en";
import { germanErrors } from "./errors";

export const t = translator(en, { ...de, ...germanErrors });
