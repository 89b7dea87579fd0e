/** A fair throw of a die. */
export function throwDie(sides: number): number {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  return byte < 256 - (256 % sides) ? (byte % sides) + 1 : throwDie(sides);
}

/** 120 random bits that fit into an address. `randomUUID` exists only under HTTPS. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(15));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}
