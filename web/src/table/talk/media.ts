import type { Attachment } from "svelte/attachments";

/** Play `track` in a media element. Where the browser wants a tap before any sound, it starts with the next one. */
export function playing(track: MediaStreamTrack): Attachment<HTMLMediaElement> {
  return (element) => {
    const start = () => element.play().catch(() => {});
    element.srcObject = new MediaStream([track]);
    start();
    addEventListener("click", start);
    return () => removeEventListener("click", start);
  };
}
