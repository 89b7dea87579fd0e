/** Runs on the audio thread, so that listening costs the board nothing. Any message ends the utterance. */
import { Utterances } from "./utterances";

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: new () => object): void;

registerProcessor(
  "utterances",
  class extends AudioWorkletProcessor {
    readonly #utterances = new Utterances(sampleRate, (samples) => this.port.postMessage(samples));

    constructor() {
      super();
      this.port.onmessage = () => {
        this.#utterances.flush();
        this.port.postMessage(null);
      };
    }

    process([channels]: Float32Array[][]): boolean {
      if (channels?.[0]) this.#utterances.push(channels[0]);
      return true;
    }
  },
);
