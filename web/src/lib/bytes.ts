/** A call takes only so many arguments. */
const CHUNK = 8192;

export function base64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(text);
}

export function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const text = atob(encoded);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function base64url(bytes: Uint8Array): string {
  return base64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** 120 random bits that fit into an address. `randomUUID` needs HTTPS, which a server in the home network lacks. */
export function randomKey(): string {
  return base64url(crypto.getRandomValues(new Uint8Array(15)));
}
