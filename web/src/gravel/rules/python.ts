import files from "virtual:python";
import { ApiError } from "../../lib/api/http";
import { t } from "../locales";
import type { Message, Reply, Report } from "./worker";

/** The rules as they were when a ride was made. A ride keeps them, so that no update changes it on the way. */
export interface Rules {
  sources: Record<string, string>;
}

export async function currentRules(): Promise<Rules> {
  const response = await fetch(new URL(files.rulesFile, document.baseURI)).catch(() => null);
  if (!response?.ok) throw new ApiError(t("error.gravel-rules-missing"), "gravel-rules-missing");
  return { sources: await response.json() };
}

let spare: Worker | null = null;

/** Start Python now for the next `Python`. It takes seconds, which can pass while the server cuts the pack. */
export function startPythonEarly(): void {
  if (spare) return;
  const worker = nextWorker();
  worker.onerror = () => {
    worker.terminate();
    spare = null;
  };
  spare = worker;
}

function nextWorker(): Worker {
  const early = spare;
  spare = null;
  if (early) return early;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.postMessage({ runtime: new URL(files.runtimeFolder, document.baseURI).href } satisfies Message);
  return worker;
}

/** `zugwerk.games.gravel.phone.Phone`, in a worker of its own. */
export class Python {
  readonly #worker = nextWorker();
  readonly #waiting = new Map<number, (message: Reply | Report) => void>();
  #calls = 0;
  #broken = false;

  constructor(rules: Rules, pack: Uint8Array | null) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply | Report>) => this.#waiting.get(data.id)?.(data);
    this.#worker.onerror = () => {
      this.#broken = true;
      for (const [id, settle] of this.#waiting) settle({ id, failure: "The worker did not start." });
    };
    this.#worker.postMessage({ boot: { sources: rules.sources, pack } } satisfies Message);
  }

  /** Call one of the phone's methods. A refusal by the rules is thrown as an `ApiError`. */
  async call<Answer>(method: string, params: object = {}, onprogress?: (share: number) => void): Promise<Answer> {
    const id = ++this.#calls;
    const reply = await new Promise<Reply>((settle) => {
      if (this.#broken) return settle({ id, failure: "The worker did not start." });
      this.#waiting.set(id, (message) => ("progress" in message ? onprogress?.(message.progress) : settle(message)));
      this.#worker.postMessage({ id, request: JSON.stringify({ method, params }) } satisfies Message);
    });
    this.#waiting.delete(id);
    if ("failure" in reply) {
      console.error(reply.failure);
      throw new ApiError(t("error.gravel-rules-failed"), "gravel-rules-failed");
    }
    const { result, error } = JSON.parse(reply.answer);
    if (error) throw new ApiError(error.detail, error.code, error.params);
    return result;
  }

  close(): void {
    this.#worker.terminate();
  }
}
