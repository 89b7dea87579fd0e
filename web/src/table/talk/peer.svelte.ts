import type { DeviceState, Signal } from "./messages";

const CONNECT_MS = 20_000;
/** All the video that one device sends, in bits a second. */
const UPLOAD = 1_200_000;

interface Outgoing {
  camera: MediaStreamTrack | null;
  microphone: MediaStreamTrack | null;
  /** How many devices get it. */
  audience: number;
}

/**
 * Another device at the table, and the connection to it.
 *
 * Only the `caller` of a pair makes offers, so two never cross. Each connection has a slot for sound and one for
 * pictures from the start, so switching them needs no new offer.
 */
export class Peer {
  state: DeviceState;
  video = $state.raw<MediaStreamTrack | null>(null);
  audio = $state.raw<MediaStreamTrack | null>(null);
  /** Whether the last try to connect has failed. The caller goes on trying. */
  failed = $state(false);

  #connection: RTCPeerConnection | null = null;
  #outgoing: Outgoing = { camera: null, microphone: null, audience: 1 };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly seats: number[],
    state: DeviceState,
    private readonly caller: boolean,
    private readonly configuration: RTCConfiguration,
    private readonly signal: (data: Signal) => void,
  ) {
    this.state = $state.raw(state);
  }

  /** Connect if need be, and send this. */
  send(outgoing: Outgoing): void {
    this.#outgoing = outgoing;
    if (this.#connection) this.#fillSlots();
    else if (this.caller) this.#call();
  }

  async hear(data: Signal): Promise<void> {
    if ("candidate" in data) return this.#connection?.addIceCandidate(data.candidate);
    if (this.caller) {
      await this.#connection?.setRemoteDescription(data.description);
    } else {
      const connection = this.#open();
      await connection.setRemoteDescription(data.description);
      for (const slot of connection.getTransceivers()) slot.direction = "sendrecv";
      await this.#describe(connection);
    }
    this.#fillSlots();
  }

  hangUp(): void {
    clearTimeout(this.#timer);
    this.#connection?.close();
    this.#connection = this.video = this.audio = null;
  }

  #call(): void {
    const connection = this.#open();
    connection.addTransceiver("audio");
    connection.addTransceiver("video");
    this.#describe(connection).catch(() => {});
  }

  #open(): RTCPeerConnection {
    this.hangUp();
    const connection = new RTCPeerConnection(this.configuration);
    connection.onicecandidate = ({ candidate }) => candidate && this.signal({ candidate: candidate.toJSON() });
    connection.ontrack = ({ track }) => (this[track.kind === "video" ? "video" : "audio"] = track);
    connection.onconnectionstatechange = () => this.#watch(connection.connectionState);
    this.#connection = connection;
    this.#watch("new");
    return connection;
  }

  #watch(state: RTCPeerConnectionState): void {
    clearTimeout(this.#timer);
    if (state === "connected") this.failed = false;
    else this.#timer = setTimeout(() => this.#giveUp(), state === "failed" ? 1000 : CONNECT_MS);
  }

  #giveUp(): void {
    this.failed = true;
    if (this.caller) this.#call();
  }

  async #describe(connection: RTCPeerConnection): Promise<void> {
    await connection.setLocalDescription();
    if (connection.localDescription) this.signal({ description: connection.localDescription.toJSON() });
  }

  /** Everyone sends to everyone, so the picture shrinks as the table grows. */
  #fillSlots(): void {
    const { camera, microphone, audience } = this.#outgoing;
    for (const { sender, receiver } of this.#connection?.getTransceivers() ?? []) {
      const isVideo = receiver.track.kind === "video";
      sender.replaceTrack(isVideo ? camera : microphone).catch(() => {});
      if (!isVideo) continue;
      const parameters = sender.getParameters();
      const size = { maxBitrate: UPLOAD / audience, scaleResolutionDownBy: Math.ceil((audience + 1) / 3) };
      for (const encoding of parameters.encodings) Object.assign(encoding, size);
      sender.setParameters(parameters).catch(() => {});
    }
  }
}
