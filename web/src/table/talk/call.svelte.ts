import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { ReconnectingSocket } from "../../lib/api/socket";
import { Devices } from "./devices.svelte";
import type { DeviceState, FromPeer, Spoken, TalkEvent } from "./messages";
import { Peer } from "./peer.svelte";

const POINTING_MS = 4000;

export type Room = "alone" | "screen" | "silent";

const sends = ({ camera, microphone }: DeviceState) => camera || microphone;

/** The devices at one table, each connected to each. Make it within an effect: it ends with that. */
export class Call {
  readonly devices = new Devices();
  readonly peers = new SvelteMap<string, Peer>();
  /** A connection shows its devices' addresses to each other, so among strangers each has to agree first. */
  agreed = $state(false);
  room = $state<Room>("alone");
  pointed = $state.raw<{ place: string; seat: number } | null>(null);
  onsubtitle: (seat: number, spoken: Spoken) => void = () => {};

  readonly state: DeviceState = $derived({
    camera: this.devices.camera !== null,
    microphone: this.devices.microphone !== null,
    listening: this.agreed && this.room !== "silent",
    screen: this.room === "screen",
    silent: this.room === "silent",
  });
  /** Whether anyone's camera or microphone is on. */
  readonly isOn: boolean = $derived([this, ...this.peers.values()].some(({ state }) => sends(state)));

  #socket: ReconnectingSocket<TalkEvent> | null = null;
  #me: { peer: string; configuration: RTCConfiguration | null } = { peer: "", configuration: null };

  constructor(tableId: () => string | null) {
    $effect(() => {
      const id = tableId();
      if (!id) return;
      this.#socket = untrack(
        () => new ReconnectingSocket(() => `tables/${id}/talk`, { message: (event) => this.#hear(event) }),
      );
      return () => {
        this.#socket?.close();
        this.#forgetAll();
        this.devices.release();
      };
    });
    $effect(() => this.#tell({ type: "state", ...this.state }));
    $effect(() => this.#connect());
  }

  /** The device whose camera shows a seat: its own, or that of the room in which it is silent. */
  filming(seat: number): Peer | undefined {
    const peers = [...this.peers.values()];
    const own = peers.filter((peer) => peer.seats.includes(seat));
    const screens = peers.filter(({ state }) => state.screen && state.camera);
    const inRoom = own.some(({ state }) => state.silent) && screens.length === 1;
    return own.find(({ state }) => state.camera) ?? (inRoom ? screens[0] : undefined);
  }

  point(place: string, seat: number): void {
    this.#tell({ type: "point", place });
    this.#show(place, seat);
  }

  subtitle(spoken: Required<Spoken>): void {
    this.#tell({ type: "subtitle", ...spoken });
  }

  #tell(message: object): void {
    if (this.#me.configuration) this.#socket?.send(message);
  }

  #hear(event: TalkEvent): void {
    if (event.type === "welcome") {
      // Until here the calls went on without the server. Now everyone has new names, and starts afresh.
      this.#forgetAll();
      this.#me = event;
      this.#tell({ type: "state", hello: true, ...this.state });
    } else if (event.type !== "ping") this.#hearPeer(event);
  }

  #hearPeer(event: FromPeer): void {
    const peer = this.peers.get(event.peer);
    const seat = event.seats[0] ?? this.#silentSeat();
    if (event.type === "point") this.#show(event.place, seat);
    if (event.type === "subtitle") this.onsubtitle(seat, event);
    if (event.type === "signal" && this.state.listening) peer?.hear(event.data).catch(() => {});
    if (event.type === "gone") {
      peer?.hangUp();
      this.peers.delete(event.peer);
    }
    if (event.type !== "state") return;
    if (event.hello) this.#tell({ type: "state", ...this.state });
    if (peer) peer.state = event;
    else this.peers.set(event.peer, this.#newPeer(event.peer, event.seats, event));
  }

  /** A room's screen may have no seat. It then speaks for the first who is silent beside it. */
  #silentSeat(): number {
    return [...this.peers.values()].find(({ state }) => state.silent)?.seats[0] ?? 0;
  }

  #newPeer(id: string, seats: number[], state: DeviceState): Peer {
    const signal = (data: object) => this.#tell({ type: "signal", to: id, data });
    return new Peer(seats, state, this.#me.peer < id, this.#me.configuration ?? {}, signal);
  }

  #connect(): void {
    const { camera, microphone } = this.devices;
    const all = [...this.peers.values()];
    const wanted = all.filter(
      ({ state }) => this.state.listening && state.listening && (sends(this.state) || sends(state)),
    );
    untrack(() => {
      for (const peer of all) {
        if (wanted.includes(peer)) peer.send({ camera, microphone, audience: wanted.length });
        else {
          peer.hangUp();
          peer.failed = false;
        }
      }
    });
  }

  #show(place: string, seat: number): void {
    const pointed = { place, seat };
    this.pointed = pointed;
    setTimeout(() => {
      if (this.pointed === pointed) this.pointed = null;
    }, POINTING_MS);
  }

  #forgetAll(): void {
    for (const peer of this.peers.values()) peer.hangUp();
    this.peers.clear();
  }
}
