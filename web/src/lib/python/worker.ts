/** Runs a Python program under Pyodide. It speaks to `python.ts` alone. */
import type { loadPyodide, PyodideInterface } from "pyodide";
import { loadKernels } from "./kernels";

/** A Python class with a method `handle`, which takes a request in JSON and gives its answer, at once or later. */
export interface Program {
  /** Sources by path, or the address of a ZIP file. */
  code: Record<string, string> | string;
  module: string;
  name: string;
  /** What it is made with. `report` tells a call's progress, and `ask` calls one of the page's services. */
  arguments: (Uint8Array | null | "report" | "ask")[];
}

/** First comes the address of Pyodide's folder, then the program, and then the calls and the services' answers. */
export type ToWorker =
  | { runtime: string }
  | { program: Program }
  | { id: number; request: string; kernels?: string }
  | { asked: number; answer: string };

export type Reply = { id: number; answer: string } | { id: number; failure: string };
export type FromWorker = Reply | { id: number; progress: number } | { asked: number; request: string };

interface Running {
  python: PyodideInterface;
  handle(request: string): string | (PromiseLike<string> & { destroy(): void });
}

const FOLDER = "/rules";
const asking = new Map<number, (answer: string) => void>();
let loaded: Promise<PyodideInterface>;
let started: Promise<Running>;
let answering = 0;
let questions = 0;

const tell = (message: FromWorker) => postMessage(message);
const report = (progress: number) => tell({ id: answering, progress });

function ask(request: string): Promise<string> {
  const asked = ++questions;
  tell({ asked, request });
  return new Promise((settle) => asking.set(asked, settle));
}

async function load(runtime: string): Promise<PyodideInterface> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${runtime}pyodide.mjs`);
  return loader.loadPyodide({ indexURL: runtime, env: { PYTHONPATH: FOLDER } });
}

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

async function start({ code, module, name, arguments: given }: Program): Promise<Running> {
  const [python, files] = await Promise.all([loaded, typeof code === "string" ? download(code) : code]);
  // The rules remember much and make few cycles, so a collection would only stall a step.
  python.pyimport("gc").set_threshold(200_000);
  if (files instanceof ArrayBuffer) python.unpackArchive(files, "zip", { extractDir: FOLDER });
  else {
    for (const [path, source] of Object.entries(files)) {
      python.FS.mkdirTree(`${FOLDER}/${path.slice(0, path.lastIndexOf("/"))}`);
      python.FS.writeFile(`${FOLDER}/${path}`, source);
    }
  }
  python.pyimport("importlib").invalidate_caches();
  const values = given.map((it) => (typeof it === "string" ? { report, ask }[it] : it ? python.toPy(it) : undefined));
  const program = python.pyimport(module)[name](...values);
  performance.mark("python-ready", { detail: name });
  return { python, handle: (request) => program.handle(request) };
}

async function answer(id: number, request: string, kernels?: string): Promise<string> {
  const { python, handle } = await started;
  if (kernels) await loadKernels(python, kernels);
  answering = id;
  const outcome = handle(request);
  if (typeof outcome === "string") return outcome;
  try {
    return await outcome;
  } finally {
    outcome.destroy();
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("runtime" in data) {
    loaded = load(data.runtime);
    // On an error the page drops this worker.
    loaded.catch(reportError);
  } else if ("program" in data) {
    started = start(data.program);
    started.catch(reportError);
  } else if ("asked" in data) {
    asking.get(data.asked)?.(data.answer);
    asking.delete(data.asked);
  } else {
    try {
      tell({ id: data.id, answer: await answer(data.id, data.request, data.kernels) });
    } catch (error) {
      tell({ id: data.id, failure: String(error) });
    }
  }
});
