/** Puts Pyodide and the Python sources of Gravel's rules into the build, so that a ride needs no other host. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MODULE = "virtual:python";
const PYODIDE = new URL("../node_modules/pyodide/", import.meta.url);
const SOURCES = new URL("../../src/", import.meta.url);
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const RULES = "zugwerk/games/gravel/";
const TYPES: Record<string, string> = { mjs: "text/javascript", wasm: "application/wasm" };

export function pyodide(): Plugin {
  const { version } = JSON.parse(readFileSync(new URL("package.json", PYODIDE), "utf8"));
  const runtimeFolder = `assets/pyodide-${version}/`;
  const rules = JSON.stringify(readRules());
  const rulesFile = `assets/gravel-rules-${createHash("sha256").update(rules).digest("hex").slice(0, 12)}.json`;
  const files = new Map<string, () => Buffer | string>([
    ...RUNTIME.map((name) => [runtimeFolder + name, () => readFileSync(new URL(name, PYODIDE))] as const),
    [rulesFile, () => rules],
  ]);

  return {
    name: "zugwerk:pyodide",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify({ runtimeFolder, rulesFile })};` : null),
    generateBundle() {
      for (const [fileName, read] of files) this.emitFile({ type: "asset", fileName, source: read() });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = request.url?.slice(1).split("?")[0] ?? "";
        const read = files.get(path);
        if (!read) return next();
        response.setHeader("Content-Type", TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream");
        response.end(read());
      });
    },
  };
}

/** The modules that run on the phone, by their paths. The map tools in the subfolders stay on the server. */
function readRules(): Record<string, string> {
  const modules = readdirSync(new URL(RULES, SOURCES)).filter((name) => name.endsWith(".py"));
  const parents = ["zugwerk/__init__.py", "zugwerk/errors.py", "zugwerk/games/__init__.py"];
  const paths = [...parents, ...modules.sort().map((name) => RULES + name)];
  return Object.fromEntries(paths.map((path) => [path, readFileSync(new URL(path, SOURCES), "utf8")]));
}
