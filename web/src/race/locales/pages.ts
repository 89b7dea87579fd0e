/** A table's words, and those of the track library, the editor, the lesson and the coach. */
import { translator } from "../../lib/i18n";
import { de, en, onPaper } from ".";
import * as learning from "./learning";
import * as tracks from "./tracks";

export const t = translator({ ...en, ...tracks.en, ...learning.en }, { ...de, ...tracks.de, ...learning.de });
export const tOn = onPaper(t);
