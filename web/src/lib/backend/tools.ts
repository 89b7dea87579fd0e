import { canPlayHere, local, remote, requestEither } from ".";

/** Call one of a game's stateless services, such as its analysis. A saved app does not wait for a weak signal. */
export function tool<Answer>(game: string, name: string, body: object, signal?: AbortSignal): Promise<Answer> {
  return requestEither(canPlayHere() ? local : remote, "POST", `games/${game}/${name}`, body, signal);
}
