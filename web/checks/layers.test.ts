import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { breaches } from "./layers";

test("the client keeps to its layers, and nothing in it imports in a circle", { timeout: 120_000 }, () => {
  const root = join(import.meta.dirname, "../src");
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => /\.(ts|svelte)$/.test(file));
  const sources = files.map((file) => [file.replaceAll(sep, "/"), readFileSync(join(root, file), "utf8")]);
  expect(files).toContain("main.ts");
  expect(breaches(Object.fromEntries(sources))).toEqual([]);
});

const script = (code: string) => `<script lang="ts">${code}</script>`;

describe.each([
  ["an import", "ts", 'import { x } from "PATH";'],
  ["a type import", "ts", 'import type { X } from "PATH";'],
  ["a re-export", "ts", 'export * from "PATH";'],
  ["a late import", "ts", 'export const x = () => import("PATH");'],
  ["a component's import", "svelte", script('import { x } from "PATH";')],
  ["a component's type import", "svelte", script('import type { X } from "PATH";')],
  ["a late import in markup", "svelte", `${script("")}<p>It's</p>{#await import("PATH")}…{/await}`],
])("%s", (_, suffix, code) => {
  const importing = (path: string) => code.replace("PATH", path);

  test("may not close a circle of files", () => {
    const file = `lib/a.${suffix}`;
    expect(breaches({ [file]: importing("./b"), "lib/b.ts": `import "./a.${suffix}";` })).toEqual([
      `circle of files: ${file} -> lib/b.ts -> ${file}`,
    ]);
  });

  test("may not close a circle of folders, even through their subfolders", () => {
    const sources = {
      [`lib/a/x/one.${suffix}`]: importing("../../b/y/two"),
      "lib/b/z/three.ts": 'import "../../a/four";',
    };
    expect(breaches(sources)).toEqual(["circle of folders: lib/a -> lib/b -> lib/a"]);
  });

  test("may not close a circle between a folder and the loose files beside it", () => {
    const sources = { [`star/board/one.${suffix}`]: importing("../types"), "star/entry.ts": 'import "./board/two";' };
    expect(breaches(sources)).toEqual(["circle of folders: star/board -> star/* -> star/board"]);
  });

  test("may reach a layer below, and none above", () => {
    expect(breaches({ [`table/a.${suffix}`]: importing("../lib"), "lib/index.ts": "" })).toEqual([]);
    expect(breaches({ [`lib/a.${suffix}`]: importing("../table"), "table/index.ts": "" })).toEqual([
      `a layer above: lib/a.${suffix} -> table/index.ts`,
    ]);
  });

  test.each(["star", "app", "table"])("may not reach a game from %s/", (folder) => {
    expect(breaches({ [`${folder}/a.${suffix}`]: importing("../fourth/b"), "fourth/b.ts": "" })).toEqual([
      `nothing imports a game, which app/games.ts finds: ${folder}/a.${suffix} -> fourth/b.ts`,
    ]);
  });
});
