import { requestAsPlayer } from "./identity.svelte";

/** Call one of a game's stateless services, such as its analysis. */
export function tool<Answer>(game: string, name: string, body: object, signal?: AbortSignal): Promise<Answer> {
  return requestAsPlayer("POST", `games/${game}/${name}`, body, signal);
}
