/** A whole track as a piece of a link: a version, then its JSON, deflated and in base64url. No server keeps it. */
import { base64url } from "../../lib/bytes";
import { t } from "../locales/pages";

const VERSION = "1.";
/** Far above the largest track that the rules allow, so that only a hostile link reaches it. */
const MAX_BYTES = 4_000_000;

export async function pack(track: object): Promise<string> {
  const stream = new Blob([JSON.stringify(track)]).stream().pipeThrough(new CompressionStream("deflate"));
  return VERSION + base64url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** What was packed. It is a stranger's data, and no track until the server has read it. */
export async function unpack(packed: string): Promise<unknown> {
  try {
    if (!packed.startsWith(VERSION)) throw new RangeError("unknown version");
    const binary = atob(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const stream = deflated.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(atMost(MAX_BYTES));
    return await new Response(stream).json();
  } catch (cause) {
    throw new Error(t("link.broken"), { cause });
  }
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
