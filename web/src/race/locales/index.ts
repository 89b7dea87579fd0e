import { translator } from "../../lib/i18n";
import * as driving from "./driving";
import { germanErrors } from "./errors";
import * as learning from "./learning";
import * as rules from "./rules";
import * as tracks from "./tracks";

export const t = translator(
  { ...driving.en, ...rules.en, ...tracks.en, ...learning.en },
  { ...driving.de, ...rules.de, ...tracks.de, ...learning.de, ...germanErrors },
);
