/** Puts Pyodide and the Python of `pyodide-modules.txt` into the build, so that a game needs no other host. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { PyodideInterface } from "pyodide";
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
  const sections = listedFiles();
  const read = (section: string) =>
    (sections[section] ?? []).map((path) => [path, readFileSync(new URL(path, SOURCES))] as const);
  const rules = JSON.stringify(Object.fromEntries(read("gravel").map(([path, source]) => [path, String(source)])));
  const rulesFile = `assets/gravel-rules-${digest(rules)}.json`;
  const tables = read("tables");
  const tablesName = `tables-${digest(runtime, ...tables.flat())}.zip`;
  const tablesFile = `assets/${tablesName}`;
  const files = new Map<string, () => Buffer | string | Promise<Buffer>>([
    ...RUNTIME.map((name) => [runtimeFolder + name, () => readFileSync(new URL(name, PYODIDE))] as const),
    [`${runtimeFolder}python_stdlib.zip`, () => precompiled(`${runtime}.zip`, precompile, "standard_library")],
    [rulesFile, () => rules],
    [
      tablesFile,
      () =>
        precompiled(
          tablesName,
          precompile,
          "package",
          tables.map(([path, bytes]) => [path, new Uint8Array(bytes)]),
        ),
    ],
  ]);

  return {
    name: "zugwerk:pyodide",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify({ runtimeFolder, rulesFile, tablesFile })};` : null,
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

function digest(...parts: (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

let compiler: Promise<PyodideInterface> | undefined;

/** The archive that a function of the `script` makes. That takes seconds, so the result is kept under its `name`. */
async function precompiled(name: string, script: string, maker: string, ...given: unknown[]): Promise<Buffer> {
  const kept = new URL(name, CACHE);
  if (!existsSync(kept)) {
    compiler ??= import("pyodide").then(({ loadPyodide }) => loadPyodide({ indexURL: fileURLToPath(PYODIDE) }));
    const python = await compiler;
    const part = new URL(`${kept.href}.${process.pid}.part`);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(
      part,
      python
        .runPython(`${script}\n${maker}`)(...given.map((it) => python.toPy(it)))
        .toJs(),
    );
    renameSync(part, kept);
  }
  return readFileSync(kept);
}

/** The paths in each section of the list. */
function listedFiles(): Record<string, string[]> {
  const sections: Record<string, string[]> = {};
  let name = "";
  for (const line of readFileSync(LIST, "utf8").split(/\r?\n/)) {
    const listed = sections[name] ?? [];
    if (line.startsWith("[")) name = line.slice(1, -1);
    else if (line.startsWith("!")) sections[name] = listed.filter((path) => !path.startsWith(line.slice(1)));
    else if (line && !line.startsWith("#")) sections[name] = [...new Set([...listed, ...filesAt(line)])].sort();
  }
  return sections;
}

/** `path` itself, or every file below it if it is a folder. */
function filesAt(path: string): string[] {
  if (!path.endsWith("/")) return [path];
  const names = readdirSync(new URL(path, SOURCES), { recursive: true, encoding: "utf8" });
  const paths = names.map((name) => path + name.replaceAll("\\", "/"));
  return paths.filter((found) => /\/[^./][^/]*\.\w+$/.test(found) && !found.includes("__pycache__"));
}
