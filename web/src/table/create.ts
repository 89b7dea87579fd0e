import { type Backend, hasPlayedHere, isLocal, local, playsHere, remote, requestEither } from "../lib/backend";
import { navigate } from "../lib/router.svelte";
import type { Setup } from "./board-ui";

interface Opened {
  id: string;
}

export const needsOthers = ({ seats }: Pick<Setup, "seats">): boolean => seats.some((seat) => seat.kind === "invite");

const preferred = (): Backend => (playsHere() ? local : remote);

/** Open a table and sit down at it. */
export async function openTable<Options>(game: string, setup: Setup<Options>): Promise<void> {
  const call = ["POST", "tables", { game, ...setup }] as const;
  const table = await (needsOthers(setup)
    ? remote.requestAsPlayer<Opened>(...call)
    : requestEither<Opened>(preferred(), ...call));
  sitDown(table);
}

/** Go on with the game in a save file. */
export async function openSaved(file: Blob): Promise<void> {
  sitDown(await requestEither<Opened>(preferred(), "POST", "records", file));
}

function sitDown({ id }: Opened): void {
  if (isLocal(id)) hasPlayedHere.value = true;
  navigate(`/table/${id}`);
}
