/** The lobby as the server last told it, and all that one can do there. */
import { ApiError, request } from "../../lib/api/http";
import { checkPlayer, requestAsPlayer } from "../../lib/api/identity.svelte";
import type { Schemas } from "../../lib/api/schemas";
import { ReconnectingSocket } from "../../lib/api/socket";
import { navigate } from "../../lib/router.svelte";
import { Task } from "../../lib/ui/task.svelte";
import { toast } from "../../lib/ui/toasts.svelte";
import { sound } from "../sounds";
import type { Offer, Summary } from "../types";
import { t } from "./locales";

export type Person = Schemas["Person"];

type LobbyEvent =
  | { type: "lobby"; offers: Offer[] }
  | ({ type: "people" } & Schemas["People"])
  | { type: "mine"; handle: string; tables: Summary[] }
  | { type: "ping" };

export const isLive = (table: Summary): boolean => table.clock.kind !== "correspondence";
export const challengesMe = (table: Summary): boolean => table.challenge && table.seats.some((seat) => seat.awaits_me);
export const isMyWait = (table: Summary): boolean => table.host && table.status === "waiting" && table.format !== null;

export class Lobby {
  offers = $state.raw<Offer[] | null>(null);
  people = $state.raw<Schemas["People"] | null>(null);
  /** What the others know this device's player by. */
  handle = $state("");
  /** The player's open tables. */
  mine = $state.raw<Summary[]>([]);
  lost = $state(false);

  /** The tables whose start this page waits for. */
  readonly #awaited = new Set<string>();
  readonly #task = new Task((work: () => Promise<unknown>) => work());
  #left = false;

  get busy(): boolean {
    return this.#task.running;
  }

  /** Be in the lobby as the present player, until the returned function is called. */
  follow(seen: boolean): () => void {
    const sockets = ["lobby/live", `lobby/people/live?seen=${seen}`].map(
      (path) =>
        new ReconnectingSocket<LobbyEvent>(() => path, {
          message: (event) => this.#hear(event),
          lost: () => (this.lost = true),
          // The player has been deleted. Forgetting their token brings the page back as a visitor's.
          refused: () => checkPlayer().catch(() => (this.lost = true)),
        }),
    );
    return () => {
      for (const socket of sockets) socket.close();
    };
  }

  /** Nobody must start a live game with a player who has gone. Where this fails, the server sees to it soon. */
  leave(): void {
    this.#left = true;
    for (const table of this.mine.filter(isMyWait)) this.#abandon(table);
  }

  play = (format: string) => this.#sitDown("POST", "lobby/play", { format });

  challenge = ({ handle }: Person, format: string) => this.#sitDown("POST", "lobby/challenges", { handle, format });

  accept = ({ id }: Summary) => this.#sitDown("POST", `tables/${id}/join`, {});

  /** At the same table, so that it is either the computer or a person who comes just then, and never both. */
  playComputer = ({ id, seats }: Summary) =>
    this.#sitDown("PUT", `tables/${id}/seats/${seats.findIndex((seat) => seat.vacant)}`, {
      kind: "bot",
      level: "adaptive",
    });

  decline = ({ id, seats }: Summary) =>
    this.#task.run(() =>
      request("PUT", `tables/${id}/seats/${seats.findIndex((seat) => seat.awaits_me)}`, { kind: "invite" }),
    );

  withdraw = ({ id }: Summary) =>
    this.#task.run(async () => {
      this.#awaited.delete(id);
      await request("DELETE", `tables/${id}`).catch((error) => {
        if (!(error instanceof ApiError && error.code === "shared-table")) throw error;
        navigate(`/table/${id}`);
      });
    });

  #sitDown(...call: [method: string, path: string, body: object]): Promise<boolean> {
    return this.#task.run(async () => {
      const answered = await requestAsPlayer<Summary>(...call);
      // The socket may have been quicker with a later state.
      const heard = this.mine.find(({ id }) => id === answered.id);
      if (answered.status !== "waiting" || heard?.status === "playing") navigate(`/table/${answered.id}`);
      else if (this.#left) this.#abandon(answered);
      else this.#awaited.add(answered.id);
    });
  }

  #abandon(table: Summary): void {
    if (isLive(table) && !location.hash.includes(table.id)) request("DELETE", `tables/${table.id}`).catch(() => {});
  }

  #hear(event: LobbyEvent): void {
    this.lost = false;
    if (event.type === "lobby") this.offers = event.offers;
    if (event.type === "people") this.people = event;
    if (event.type === "mine") {
      this.handle = event.handle;
      this.#takeMine(event.tables);
    }
  }

  #takeMine(tables: Summary[]): void {
    const before = new Set(this.mine.map(({ id }) => id));
    const now = new Set(tables.map(({ id }) => id));
    this.mine = tables;
    if (tables.some((table) => challengesMe(table) && !before.has(table.id))) sound("turn");
    for (const id of before) if (!now.has(id) && this.#awaited.delete(id)) toast(t("wait.gone"));
    for (const table of tables.filter(isMyWait)) if (!before.has(table.id)) this.#awaited.add(table.id);
    const begun = tables.find(({ id, status }) => status === "playing" && this.#awaited.has(id));
    if (!begun) return;
    sound("turn");
    navigate(`/table/${begun.id}`);
  }
}
