/**
 * The rules for imports in `src/`. Biome and dependency-cruiser both overlook a component's type imports, and neither
 * finds a circle of folders that runs through their subfolders.
 */
import { posix } from "node:path";
import { svelte2tsx } from "svelte2tsx";
import ts from "typescript";

/** Each imports only those after it. "." is the files directly in `src/`, and a folder not named here is a game. */
const LAYERS = [".", "app", "a game", "club", "review", "table", "characters", "lib"];

/** The text of each file, by its path from `src/`. */
type Sources = Record<string, string>;
type Import = [from: string, to: string];

/** What breaks the rules, in a line each. Type imports and `import()` count like any other. */
export function breaches(sources: Sources): string[] {
  const imports = Object.keys(sources).flatMap((file) => importsOf(file, sources));
  const betweenFolders = imports.map(whereTheyPart).filter(([from, to]) => from !== to);
  return [
    ...imports.flatMap(layerBreach),
    ...circles(imports).map((circle) => `circle of files: ${circle.join(" -> ")}`),
    ...circles(betweenFolders).map((circle) => `circle of folders: ${circle.join(" -> ")}`),
  ];
}

function importsOf(file: string, sources: Sources): Import[] {
  const text = sources[file] ?? "";
  const code = file.endsWith(".svelte") ? svelte2tsx(text, { isTsFile: true }).code : text;
  return ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName.replace(/\?.*/, "")))
    .map((path) => [file, [`${path}.ts`, posix.join(path, "index.ts")].find((each) => each in sources) ?? path]);
}

function layerBreach([from, to]: Import): string[] {
  if (topFolder(from) === topFolder(to)) return [];
  if (layerOf(to) === "a game") return [`nothing imports a game, which app/games.ts finds: ${from} -> ${to}`];
  return LAYERS.indexOf(layerOf(from)) > LAYERS.indexOf(layerOf(to)) ? [`a layer above: ${from} -> ${to}`] : [];
}

function topFolder(file: string): string {
  return posix.dirname(file).replace(/\/.*/, "");
}

function layerOf(file: string): string {
  return LAYERS.includes(topFolder(file)) ? topFolder(file) : "a game";
}

/** An import as one between the subfolders of the deepest folder that holds both files. Its loose files are "*". */
function whereTheyPart([from, to]: Import): Import {
  const fromParts = from.split("/").with(-1, "*");
  const toParts = to.split("/").with(-1, "*");
  const depth = fromParts.findIndex((part, index) => part === "*" || part !== toParts[index]) + 1;
  return [fromParts.slice(0, depth).join("/"), toParts.slice(0, depth).join("/")];
}

/** At least one circle, if there are any, by depth-first search. */
function circles(imports: Import[]): string[][] {
  const found: string[][] = [];
  const done = new Set<string>();
  function visit(node: string, path: string[]): void {
    if (path.includes(node)) found.push([...path.slice(path.indexOf(node)), node]);
    else if (!done.has(node)) {
      const targets = new Set(imports.filter(([from]) => from === node).map(([, to]) => to));
      for (const target of targets) visit(target, [...path, node]);
      done.add(node);
    }
  }
  for (const [from] of imports) visit(from, []);
  return found;
}
