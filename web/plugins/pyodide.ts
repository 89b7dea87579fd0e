/** Puts Pyodide and the Python of `pyodide-modules.txt` into the build, so that a ride needs no other host. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULE = "virtual:python";
const PYODIDE = new URL("../node_modules/pyodide/", import.meta.url);
const CACHE = new URL("../node_modules/.cache/", import.meta.url);
const SOURCES = new URL("../../src/", import.meta.url);
const LIST = new URL("../pyodide-modules.txt", import.meta.url);
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const TYPES: Record<string, string> = { mjs: "text/javascript", wasm: "application/wasm" };

export function pyodide(): Plugin {
  const { version } = JSON.parse(readFileSync(new URL("package.json", PYODIDE), "utf8"));
  const precompile = readFileSync(new URL("precompile.py", import.meta.url), "utf8");
  const runtime = `pyodide-${version}-${digest(precompile)}`;
  const runtimeFolder = `assets/${runtime}/`;
  const rules = JSON.stringify(readRules());
  const rulesFile = `assets/gravel-rules-${digest(rules)}.json`;
  const files = new Map<string, () => Buffer | string | Promise<Buffer>>([
    ...RUNTIME.map((name) => [runtimeFolder + name, () => readFileSync(new URL(name, PYODIDE))] as const),
    [`${runtimeFolder}python_stdlib.zip`, () => standardLibrary(precompile, new URL(`${runtime}.zip`, CACHE))],
    [rulesFile, () => rules],
  ]);

  return {
    name: "zugwerk:pyodide",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify({ runtimeFolder, rulesFile })};` : null),
    async generateBundle() {
      for (const [fileName, read] of files) this.emitFile({ type: "asset", fileName, source: await read() });
    },
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const path = request.url?.slice(1).split("?")[0] ?? "";
        const read = files.get(path);
        if (!read) return next();
        response.setHeader("Content-Type", TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream");
        response.end(await read());
      });
    },
  };
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** Pyodide's own, as the script `precompile` rewrites it. That takes seconds, so the result is `kept`. */
async function standardLibrary(precompile: string, kept: URL): Promise<Buffer> {
  if (!existsSync(kept)) {
    const python = await (await import("pyodide")).loadPyodide({ indexURL: fileURLToPath(PYODIDE) });
    const part = new URL(`${kept.href}.part`);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(part, python.runPython(`${precompile}\nprecompiled()`).toJs());
    renameSync(part, kept);
  }
  return readFileSync(kept);
}

/** The listed Python files, by their paths. */
function readRules(): Record<string, string> {
  const lines = readFileSync(LIST, "utf8").split(/\r?\n/);
  const paths = lines.filter((line) => line && !line.startsWith("#")).flatMap(pythonFiles);
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(new URL(path, SOURCES), "utf8")]));
}

/** `path` itself, or every Python file below it if it is a folder. */
function pythonFiles(path: string): string[] {
  if (!path.endsWith("/")) return [path];
  const names = readdirSync(new URL(path, SOURCES), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".py")).map((name) => path + name.replaceAll("\\", "/"));
}
