/** The moves of an analysis. A node's first child goes on with its line; the others begin variations. */
import type { ReplayStep, View } from "../model/types";

/** Deeper than anybody nests variations, and shallow enough to write and draw by recursion. */
const DEEPEST = 100;

export class Node {
  children = $state.raw<Node[]>([]);
  /** The server's word on this action, once it has been asked. */
  step = $state.raw<ReplayStep | null>(null);
  view: View | null = null;
  readonly ply: number;

  constructor(
    readonly parent: Node | null = null,
    readonly action = "",
  ) {
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /** The child for `action`, made if it is new. */
  after(action: string): Node {
    const known = this.children.find((child) => child.action === action);
    const child = known ?? new Node(this, action);
    if (!known) this.children = [...this.children, child];
    return child;
  }

  /** The nodes from the first action to this one. */
  get history(): Node[] {
    const nodes: Node[] = [];
    for (let node: Node = this; node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** This node and the first children after it. */
  get line(): Node[] {
    const nodes: Node[] = [];
    for (let node: Node | undefined = this; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** The variations that are played instead of this node, if it goes on with its parent's line. */
  get alternatives(): Node[] {
    return this.parent?.children[0] === this ? this.parent.children.slice(1) : [];
  }

  /** Returns the function that puts it back in its place. */
  remove(): () => void {
    const { parent } = this;
    if (!parent) return () => {};
    const place = parent.children.indexOf(this);
    parent.children = parent.children.filter((child) => child !== this);
    return () => {
      // The same move may have been played again meanwhile.
      parent.children = parent.children.filter((child) => child.action !== this.action).toSpliced(place, 0, this);
    };
  }

  /** Make the way to this node the main line. */
  promote(): void {
    for (const node of this.history) {
      if (node.parent) node.parent.children = [node, ...node.parent.children.filter((child) => child !== node)];
    }
  }
}

/** All nodes in the order in which they are written, the root first. */
export function inOrder(first: Node): Node[] {
  return first.line.flatMap((node) => [node, ...node.alternatives.flatMap(inOrder)]);
}

/** Actions apart by commas, each variation in brackets after the action that it replaces: `a,b,(c,d),e`. */
export function writeTree(first: Node): string {
  const nodes = first.line.filter((node) => node.parent);
  return nodes
    .flatMap((node) => [node.action, ...node.alternatives.map((alternative) => `(${writeTree(alternative)})`)])
    .join();
}

/** The inverse of `writeTree`. Null if the brackets make no sense. */
export function readTree(text: string): Node | null {
  const root = new Node();
  const interrupted: Node[] = [];
  let node: Node | null | undefined = root;
  for (const token of text.match(/[()]|[^(),]+/g) ?? []) {
    if (token === "(") interrupted.push(node);
    node = token === "(" ? node.parent : token === ")" ? interrupted.pop() : node.after(token);
    if (!node || interrupted.length > DEEPEST) return null;
  }
  return interrupted.length ? null : root;
}
