/** Puts Pyodide and the Python sources of Gravel's rules into the build, so that a ride needs no other host. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULE = "virtual:python";
const PYODIDE = new URL("../node_modules/pyodide/", import.meta.url);
const CACHE = new URL("../node_modules/.cache/", import.meta.url);
const SOURCES = new URL("../../src/", import.meta.url);
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const RULES = "zugwerk/games/gravel/";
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

/** The modules that run on the phone, by their paths. The map tools in the subfolders stay on the server. */
function readRules(): Record<string, string> {
  const modules = readdirSync(new URL(RULES, SOURCES)).filter((name) => name.endsWith(".py"));
  const parents = ["zugwerk/__init__.py", "zugwerk/errors.py", "zugwerk/games/__init__.py"];
  const paths = [...parents, ...modules.sort().map((name) => RULES + name)];
  return Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, SOURCES), "utf8")]));
}
