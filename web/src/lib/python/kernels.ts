/**
 * Gives Python under Pyodide a game's kernels, which `scripts/kernel_build.py` has compiled to WebAssembly.
 *
 * In the worker that has Pyodide, `await loadKernels(python, game)` before Python imports that game's computer or
 * tools. It fetches one small file, once, and does nothing for a game that has no kernels. From then on
 * `zugwerk.games.race.solver` or `zugwerk.games.star.engine` works as on a server, on one thread.
 *
 * A search holds the worker until it is over, so no message arrives meanwhile. It keeps its `seconds`, and asks its
 * `stop()` every few milliseconds. `zugwerk/games/webassembly.py` is Python's side of this.
 */
import type { PyodideInterface } from "pyodide";

type Kernel = (...numbers: bigint[]) => bigint;

const FILES = import.meta.glob<string>("../../../wasm/*.wasm", { query: "?url", import: "default", eager: true });
const STACK_BYTES = 1 << 20;

const loading = new Map<string, Promise<void>>();

export function loadKernels(python: PyodideInterface, game: string): Promise<void> {
  const address = FILES[`../../../wasm/${game}.wasm`];
  if (address && !loading.has(game)) {
    const loaded = load(python, game, address);
    loading.set(game, loaded);
    // With a signal, another try may succeed.
    loaded.catch(() => loading.delete(game));
  }
  return loading.get(game) ?? Promise.resolve();
}

async function load(python: PyodideInterface, game: string, address: string): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Not streamed, since many web spaces give the file a wrong media type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  // The kernels work in Pyodide's memory, where Python can read what they write.
  const { memory } = (python as unknown as { _module: { memory: WebAssembly.Memory } })._module;
  const side = python.pyimport("zugwerk.games.webassembly");

  // The stack grows downwards from where the module's data begin.
  const data = new Uint8Array(WebAssembly.Module.customSections(module, "data")[0] ?? []);
  const base = side.reserve(STACK_BYTES + data.length) + STACK_BYTES;
  new Uint8Array(memory.buffer).set(data, base);
  const env = {
    __linear_memory: memory,
    __memory_base: new WebAssembly.Global({ value: "i32" }, base),
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, base),
    __indirect_function_table: new WebAssembly.Table({ initial: 0, element: "anyfunc" }),
    zugwerk_is_due: (watcher: bigint) => BigInt(side.is_due(Number(watcher))),
  };
  const { exports } = await WebAssembly.instantiate(module, { env });
  for (const [name, kernel] of Object.entries(exports as Record<string, Kernel>))
    side.register(game, name, (...numbers: (number | bigint | boolean)[]) => kernel(...numbers.map(BigInt)));
}
