import { expect, test } from "vitest";
import { pack, unpack } from "./packing";

test("a track comes out of its link as it went in", async () => {
  const track = { name: "Kurve & <Öl>", outline: [0.125, -3] };
  const packed = await pack(track);
  expect(packed).toMatch(/^1\.[\w-]+$/);
  expect(await unpack(packed)).toEqual(track);
});

test("a link that is cut short, of a later version, or blown up is refused", async () => {
  const packed = await pack({ name: "Ring" });
  for (const broken of [packed.slice(0, -6), `2${packed.slice(1)}`, "1.%", await pack({ name: " ".repeat(5e6) })]) {
    await expect(unpack(broken)).rejects.toThrow(/link/i);
  }
});
