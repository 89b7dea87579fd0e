/** Gives `tests/support/pyodide.py` the function `runPython`, which answers with the code's value or its traceback. */
const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });

function runPython(code: string): Promise<unknown> {
  worker.postMessage(code);
  return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data), { once: true }));
}

Object.assign(window, { runPython });
