import { errorText } from "../../lib/ui/toasts.svelte";

/** What is wrong with the track on the paper. The server begins with the name of the file, and here there is none. */
export function faultText(error: unknown): string {
  return errorText(error).replace(/^(?:track: )?(.)/, (_, initial: string) => initial.toUpperCase());
}
