import type { Language } from "../../lib/i18n";

/** What a device sends and takes. A `screen` serves a whole room; the other devices in that room are `silent`. */
export interface DeviceState {
  camera: boolean;
  microphone: boolean;
  listening: boolean;
  screen: boolean;
  silent: boolean;
}

export type Signal = { description: RTCSessionDescriptionInit } | { candidate: RTCIceCandidateInit };

/** `language` is missing where nobody has said which it is. */
export interface Spoken {
  text: string;
  language?: Language;
}

export type FromPeer = { peer: string; seats: number[] } & (
  | ({ type: "state"; hello: boolean } & DeviceState)
  | { type: "signal"; data: Signal }
  | ({ type: "subtitle" } & Spoken)
  | { type: "point"; place: string }
  | { type: "gone" }
);

/** A spectator gets no `configuration`. */
export type TalkEvent =
  FromPeer | { type: "welcome"; peer: string; configuration: RTCConfiguration | null } | { type: "ping" };
