import type { Colour } from "../../lib/ui/colours";
import { momentOf, replay, type Start } from "../model/api";
import type { LineStep, View } from "../model/types";
import { analysisPath } from "./address";
import { inOrder, Node, writeTree } from "./tree.svelte";

/** A start, the variations from it, and the one node of them that is on the board. */
export class Study {
  current: Node;
  view: View;
  /** Whether the board has just gone one move forward. */
  fresh = $state(false);
  #wanted: Node;

  private constructor(
    readonly start: Start,
    readonly root: Node,
    current: Node,
    view: View,
  ) {
    this.current = $state.raw(current);
    this.view = $state.raw(view);
    this.#wanted = current;
  }

  /** Has the server check every line, and fails with its reason if one cannot be played. */
  static async open(start: Start, root = new Node(), at = 0): Promise<Study> {
    const nodes = inOrder(root);
    for (const leaf of nodes.filter((node) => !node.children.length)) await viewOf(start, leaf);
    const current = nodes[at] ?? root;
    return new Study(start, root, current, await viewOf(start, current));
  }

  /** The address of all this, with the armies in `colours`. */
  path(colours: readonly Colour[]): string {
    return analysisPath(this.start, colours, writeTree(this.root), inOrder(this.root).indexOf(this.current));
  }

  async go(node: Node | null | undefined): Promise<void> {
    if (!node) return;
    this.#wanted = node;
    const view = await viewOf(this.start, node);
    if (this.#wanted !== node) return;
    this.fresh = node.parent === this.current;
    this.current = node;
    this.view = view;
  }

  /** Only what the server accepts enters the tree. */
  async play(action: string): Promise<void> {
    const from = this.current;
    const { view, steps } = await replay(momentOf(this.view), [action]);
    // A typed move may be spelled in several ways; its effect has the one that counts.
    const move = steps[0]?.effects.find((effect) => effect.type === "move");
    const node = from.after(move ? `${move.from}-${move.to}` : action);
    Object.assign(node, { view, step: steps[0] });
    await this.go(node);
  }

  /** Add a line of the engine's after the current move, and go to the position after `count` of its moves. */
  async adopt(line: readonly LineStep[], count: number): Promise<void> {
    const nodes = [this.current];
    for (const step of line) nodes.push(Object.assign((nodes.at(-1) as Node).after(step.action), { step }));
    await this.go(nodes[count]);
  }

  /** Returns the function that brings the moves back. */
  async removeCurrent(): Promise<() => Promise<void>> {
    const gone = this.current;
    await this.go(gone.parent);
    const putBack = gone.remove();
    return () => {
      putBack();
      return this.go(gone);
    };
  }
}

/** Plays from the last moment that is known on the way to `node`, and notes each step that the server reports. */
async function viewOf(start: Start, node: Node): Promise<View> {
  if (node.view) return node.view;
  const history = node.history;
  const lastKnown = history.findLastIndex((each) => each.step);
  const pending = history.slice(Math.max(lastKnown, 0));
  const actions = pending.map((each) => each.action);
  const { view, steps } = await replay(pending[0]?.step?.before ?? start, actions);
  for (const [index, each] of pending.entries()) each.step = steps[index] ?? null;
  node.view = view;
  return view;
}
