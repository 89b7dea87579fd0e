import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Python } from "./python";

let worker: SilentWorker;

class SilentWorker {
  onerror?: (event: object) => void;
  constructor() {
    worker = this;
  }
  postMessage() {}
  terminate() {}
}

const start = () => new Python({ code: {}, module: "rules", name: "Rules", arguments: [] });

beforeEach(() => {
  vi.stubGlobal("Worker", SilentWorker);
  vi.stubGlobal("document", { baseURI: "http://localhost/" });
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.unstubAllGlobals());

test("closing a worker ends its calls quietly, also later ones", async () => {
  const python = start();
  const early = python.call("look");
  python.close();
  const silence = new Promise((later) => setTimeout(later, 0, "no answer"));
  expect(await Promise.race([early, python.call("look"), silence])).toBe("no answer");
});

test("a worker that breaks fails its calls, also later ones", async () => {
  const python = start();
  const early = python.call("look");
  worker.onerror?.({ message: "out of memory", preventDefault() {} });
  await expect(early).rejects.toMatchObject({ code: "rules-failed" });
  await expect(python.call("look")).rejects.toMatchObject({ code: "rules-failed" });
});
