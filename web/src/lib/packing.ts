/** JSON as a piece of a link: a version, then its text, deflated and in base64url. No server keeps it. */
import { base64url } from "./bytes";

const VERSION = "1.";

export async function pack(json: string | Blob): Promise<string> {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  return VERSION + base64url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** What was packed, which is a stranger's data. Throws if the link is broken, or blows up to more than `maxBytes`. */
export async function unpack(packed: string, maxBytes: number): Promise<Blob> {
  if (!packed.startsWith(VERSION)) throw new RangeError("unknown version");
  const binary = atob(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const stream = deflated.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(atMost(maxBytes));
  return new Response(stream).blob();
}

function atMost(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > limit) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
}
