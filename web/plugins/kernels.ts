/** Refuses to go on with kernels that were compiled from other sources than the Python that will call them. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const ROOT = new URL("../../", import.meta.url);
const SOURCES = new URL("../wasm/sources.json", import.meta.url);

export function currentKernels(): Plugin {
  return {
    name: "zugwerk:kernels",
    apply: (_, { mode }) => mode !== "test",
    buildStart() {
      if (!existsSync(SOURCES) || !Object.entries(JSON.parse(readFileSync(SOURCES, "utf8"))).every(isUnchanged))
        this.error("The kernels in web/wasm/ are missing or out of date. Run `python scripts/kernel_build.py`.");
    },
  };
}

function isUnchanged([path, digest]: [string, unknown]): boolean {
  const file = new URL(path, ROOT);
  return existsSync(file) && createHash("sha256").update(readFileSync(file)).digest("hex") === digest;
}
