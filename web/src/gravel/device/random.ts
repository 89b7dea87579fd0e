/** A fair throw of a die. */
export function throwDie(sides: number): number {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  return byte < 256 - (256 % sides) ? (byte % sides) + 1 : throwDie(sides);
}
