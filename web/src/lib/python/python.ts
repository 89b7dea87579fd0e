import files from "virtual:python";
import { ApiError } from "../api/http";
import { t } from "../locales";
import type { FromWorker, Program, Reply, ToWorker } from "./worker";

/** What a program may `ask` of the page, by name. An `ApiError` reaches it as a refusal. */
export type Services = Record<string, (params: never) => unknown>;

interface Waiting {
  settle(reply: Reply): void;
  onprogress?(share: number): void;
}

let spare: Worker | null = null;

/** Start Pyodide now for the next `Python`. It takes seconds, which can pass while the person chooses. */
export function startPythonEarly(): void {
  if (spare) return;
  const worker = nextWorker();
  worker.onerror = (event) => {
    event.preventDefault();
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
  worker.postMessage({ runtime: new URL(files.runtimeFolder, document.baseURI).href } satisfies ToWorker);
  return worker;
}

/** A Python program in a worker of its own. */
export class Python {
  /** Set once it has failed to start, or is closed. It answers nothing more. */
  ended = false;
  readonly #worker = nextWorker();
  readonly #waiting = new Map<number, Waiting>();
  #calls = 0;
  #failure: string | null = null;

  constructor(program: Program, services: Services = {}) {
    this.#worker.onmessage = async ({ data }: MessageEvent<FromWorker>) => {
      if ("asked" in data) this.#send({ asked: data.asked, answer: await serve(services, data.request) });
      else if ("progress" in data) this.#waiting.get(data.id)?.onprogress?.(data.progress);
      else this.#waiting.get(data.id)?.settle(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close();
      this.#failure = event.message || "It did not start.";
      for (const [id, { settle }] of this.#waiting) settle({ id, failure: this.#failure });
    };
    this.#send({ program });
  }

  /** Call one of its methods, with the `kernels` of a game if it needs them. A refusal is thrown as an `ApiError`. */
  async call<Answer>(
    method: string,
    params: object = {},
    onprogress?: (share: number) => void,
    kernels?: string,
  ): Promise<Answer> {
    const id = ++this.#calls;
    const reply = await new Promise<Reply>((settle) => {
      if (this.#failure) return settle({ id, failure: this.#failure });
      this.#waiting.set(id, { settle, onprogress });
      this.#send({ id, request: JSON.stringify({ method, params }), kernels });
    });
    this.#waiting.delete(id);
    if ("failure" in reply) {
      console.error(reply.failure);
      throw new ApiError(t("error.rules-failed"), "rules-failed");
    }
    const { result, error } = JSON.parse(reply.answer);
    if (error) throw new ApiError(error.detail, error.code, error.params, error.status);
    return result;
  }

  /** Calls that are under way or come later get no answer, not even a failure: what waits for them ends with its page. */
  close(): void {
    this.ended = true;
    this.#worker.terminate();
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }
}

async function serve(services: Services, request: string): Promise<string> {
  const { method, params } = JSON.parse(request);
  try {
    return JSON.stringify({ result: await services[method]?.(params as never) });
  } catch (error) {
    if (!(error instanceof ApiError)) console.error(error);
    const { message, code } =
      error instanceof ApiError ? error : { message: t("error.rules-failed"), code: "rules-failed" };
    return JSON.stringify({ error: { detail: message, code } });
  }
}
