import { expect, test } from "vitest";
import { inOrder, Node, readTree, writeTree } from "./tree.svelte";

test.each(["", "a", "a,b,(c,d,(e)),(f),g", "a,(b),c"])("the variations “%s” are written as they were read", (text) => {
  expect(writeTree(readTree(text) ?? new Node(new Node(), "unreadable"))).toBe(text);
});

test.each(["(a)", "a,(b", "a),b", "a,(b".repeat(200) + ")".repeat(200)])("broken brackets are refused: %#", (text) => {
  expect(readTree(text)).toBeNull();
});

test("a variation can become the main line, and a move can be cut off with all that follows", () => {
  const root = readTree("a,b,(c,d,(e)),f") ?? new Node();
  const named = (action: string) => inOrder(root).find((node) => node.action === action);
  named("e")?.promote();
  expect(writeTree(root)).toBe("a,c,(b,f),e,(d)");
  named("c")?.remove();
  expect(writeTree(root)).toBe("a,b,f");
});
