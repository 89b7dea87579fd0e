import files from "virtual:python";
import { ApiError } from "../../lib/api/http";
import { Python as Program } from "../../lib/python/python";
import { t } from "../locales";

export { startPythonEarly } from "../../lib/python/python";

/** The rules as they were when a ride was made. A ride keeps them, so that no update changes it on the way. */
export interface Rules {
  sources: Record<string, string>;
}

export async function currentRules(): Promise<Rules> {
  const response = await fetch(new URL(files.rulesFile, document.baseURI)).catch(() => null);
  if (!response?.ok) throw new ApiError(t("error.gravel-rules-missing"), "gravel-rules-missing");
  return { sources: await response.json() };
}

/** `zugwerk.games.gravel.phone.Phone`, in a worker of its own. */
export class Python extends Program {
  constructor(rules: Rules, pack: Uint8Array | null) {
    super({ code: rules.sources, module: "zugwerk.games.gravel.phone", name: "Phone", arguments: [pack, "report"] });
  }
}
