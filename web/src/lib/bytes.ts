export function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function base64url(bytes: Uint8Array): string {
  return base64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** 120 random bits that fit into an address. `randomUUID` needs HTTPS, which a server in the home network lacks. */
export function randomKey(): string {
  return base64url(crypto.getRandomValues(new Uint8Array(15)));
}
