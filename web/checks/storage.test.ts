/** Whatever the app stores on a device must get into the device file, and out of it again. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";

/** A sentence for each thing that the device file would miss. `sources` has each file's text, by its path. */
function omissions(sources: Record<string, string>): string[] {
  const files = Object.entries(sources);
  const rules = files.flatMap(([path, text]) => (/^\w+\/merging\.ts$/.test(path) ? [text] : [])).join();
  const named = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name ?? "");
  return files.flatMap(([path, text]) => {
    if (path.startsWith("lib/storage/")) return [];
    const databases = named(text, /openDatabase(?:<\w+>)?\(\s*([^,]+),/g).map((name) => name.replaceAll('"', ""));
    const objects = named(text, /new Stored[^(]*\(\s*"([^"]+)",\s*\{/g);
    return [
      ...named(text, /\b(localStorage[.[]|indexedDB\.|openDB[<(]|getDirectory\()/g).map(
        (use) => `${path}: use Stored, Draft or openDatabase, not ${use}`,
      ),
      ...[...databases, ...objects]
        .filter((name) => !new RegExp(`[ "]${name}"?:`).test(rules))
        .map((name) => `${path}: no merging.ts names ${name}`),
    ];
  });
}

test("the device file has a rule for all that the app stores", () => {
  const root = join(import.meta.dirname, "../src");
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) =>
    /(?<!\.test)\.(ts|svelte)$/.test(file),
  );
  const sources = files.map((file) => [file.replaceAll(sep, "/"), readFileSync(join(root, file), "utf8")]);
  expect(omissions(Object.fromEntries(sources))).toEqual([]);
});

test("a new database, a new stored object and storage by other means are found", () => {
  const source = `openDatabase<Schema>("go", 1, {}); new Stored("go.rank", { kyu: 30 }); new Stored("go.sound", true);
    localStorage.setItem("go", "")`;
  expect(omissions({ "go/a.ts": source })).toEqual([
    "go/a.ts: use Stored, Draft or openDatabase, not localStorage.",
    "go/a.ts: no merging.ts names go",
    "go/a.ts: no merging.ts names go.rank",
  ]);
  expect(omissions({ "go/a.ts": source, "go/merging.ts": '{ go: {}, "go.rank": keepOwn }' })).toHaveLength(1);
});
