/** Runs the Python rules under Pyodide. It speaks to `python.ts` alone. */
import type { loadPyodide } from "pyodide";

export interface Boot {
  /** Python sources by path. */
  sources: Record<string, string>;
  pack: Uint8Array | null;
}

/** First comes the address of Pyodide's folder, then the rules, and then the calls. */
export type Message = { runtime: string } | { boot: Boot } | { id: number; request: string };
export type Reply = { id: number; answer: string } | { id: number; failure: string };
export type Report = { id: number; progress: number };

type Handle = (request: string) => string;
let loaded: ReturnType<typeof loadPyodide>;
let booted: Promise<Handle>;
let answering = 0;

const report = (progress: number) => postMessage({ id: answering, progress } satisfies Report);

async function load(runtime: string): ReturnType<typeof loadPyodide> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${runtime}pyodide.mjs`);
  return loader.loadPyodide({ indexURL: runtime, env: { PYTHONPATH: "/rules" } });
}

async function boot({ sources, pack }: Boot): Promise<Handle> {
  const python = await loaded;
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/rules/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/rules/${path}`, source);
  }
  // The rules remember much and make few cycles, so a collection would only stall a step.
  python.pyimport("gc").set_threshold(200_000);
  python.pyimport("importlib").invalidate_caches();
  const phone = python.pyimport("zugwerk.games.gravel.phone").Phone(pack ? python.toPy(pack) : undefined, report);
  return (request) => phone.handle(request);
}

addEventListener("message", async ({ data }: MessageEvent<Message>) => {
  if ("runtime" in data) {
    loaded = load(data.runtime);
    // Whoever holds this worker in reserve drops it on an error.
    loaded.catch(reportError);
    return;
  }
  if ("boot" in data) {
    booted = boot(data.boot);
    return;
  }
  try {
    const handle = await booted;
    answering = data.id;
    postMessage({ id: data.id, answer: handle(data.request) } satisfies Reply);
  } catch (error) {
    postMessage({ id: data.id, failure: String(error) } satisfies Reply);
  }
});
