import type { loadPyodide } from "pyodide";
import { loadKernels } from "../../src/lib/python/kernels";

async function start() {
  const indexURL = new URL("../pyodide/", location.href).href;
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
  const python = await loader.loadPyodide({ indexURL });
  python.unpackArchive(await (await fetch("../zugwerk.zip")).arrayBuffer(), "zip");
  await Promise.all(["race", "star"].map((game) => loadKernels(python, game)));
  return python;
}

const started = start();

addEventListener("message", async ({ data }: MessageEvent<string>) => {
  try {
    postMessage({ value: (await started).runPython(data) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
