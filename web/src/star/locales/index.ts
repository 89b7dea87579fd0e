import { translator } from "../../shell/i18n";
import { de } from "./de";
import { en } from "./en";
import { germanErrors } from "./errors";

export const t = translator(en, { ...de, ...germanErrors });
