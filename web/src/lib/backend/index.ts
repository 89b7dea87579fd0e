/** The two backends, and which of them a game belongs to. */
import { ApiError, isUnreachable, request, send } from "../api/http";
import { requestAsPlayer } from "../api/identity.svelte";
import { hasServer } from "../api/site.svelte";
import { ReconnectingSocket } from "../api/socket";
import { offline } from "../device/offline.svelte";
import { Stored } from "../stored.svelte";
import type { Backend, Connection } from "./backend";

export type { Backend, Connection };

const BEYOND_IT = ["unreachable", "rules-failed", "worker", "search-too-large"];

export const remote: Backend = {
  request,
  requestAsPlayer,
  download: async (path) => (await send("GET", path)).blob(),
  follow: (id, known, handlers) => new ReconnectingSocket(() => `tables/${id}/live?after=${known()}`, handlers),
};

// Nothing of the device's own backend is loaded before it is asked.
const device = () => import("./device");
const onDevice: Backend["request"] = async (...call) => (await device()).request(...call);

export const local: Backend = {
  request: onDevice,
  requestAsPlayer: onDevice,
  download: async (path) => (await device()).download(path),
  follow(...call) {
    const connection = device().then(({ follow }) => follow(...call));
    return {
      send: (message) => void connection.then((open) => open.send(message)),
      close: () => void connection.then((open) => open.close()),
    };
  },
};

/** `zugwerk/device/seating.py` gives its tables such ids. */
export const isLocal = (tableId: string): boolean => tableId.startsWith("device-");

export const backendOf = (tableId: string): Backend => (isLocal(tableId) ? local : remote);

/** Whether Python may be started here: a server's app downloads it only when it is saved for offline use. */
export const canPlayHere = (): boolean => !hasServer || offline.saved;

/** The choice in the set-up, for a saved app that has a server too. */
export const prefersHere = new Stored("games.here", true);

/** A browser may drop the saved app and keep the games, which must then still be listed. */
export const hasPlayedHere = new Stored("games.played-here", false);

/** Whether a new game that needs no other person is kept on this device. */
export const playsHere = (): boolean => !hasServer || (offline.saved && prefersHere.value);

/** `requestAsPlayer`, for what either backend can do. If the `first` cannot do it now, the other is asked. */
export async function requestEither<Answer>(first: Backend, ...call: Parameters<Backend["request"]>): Promise<Answer> {
  try {
    return await first.requestAsPlayer<Answer>(...call);
  } catch (error) {
    const isBeyondIt = error instanceof ApiError && BEYOND_IT.includes(error.code);
    if (!isBeyondIt || !hasServer || !offline.saved) throw error;
    return (first === local ? remote : local).requestAsPlayer<Answer>(...call).catch((second) => {
      throw isUnreachable(second) ? error : second;
    });
  }
}
