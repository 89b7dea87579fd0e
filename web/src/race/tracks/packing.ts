/** A whole track as a piece of a link. */
import * as link from "../../lib/packing";
import { t } from "../locales/pages";

/** Far above the largest track that the rules allow, so that only a hostile link reaches it. */
const MAX_BYTES = 4_000_000;

export const pack = (track: object): Promise<string> => link.pack(JSON.stringify(track));

/** What was packed. It is a stranger's data, and no track until the rules have read it. */
export async function unpack(packed: string): Promise<unknown> {
  try {
    return JSON.parse(await (await link.unpack(packed, MAX_BYTES)).text());
  } catch (cause) {
    throw new Error(t("link.broken"), { cause });
  }
}
