import { keyOf, readValue, writeValue } from "./storage/values.svelte";

/** A reactive value that this device remembers, and shares between its tabs. Assign `value` whole to store it. */
export class Stored<T> {
  readonly #name: string;
  #value: T;

  constructor(name: string, fallback: T) {
    this.#name = name;
    this.#value = $state.raw(this.#read(fallback));
    globalThis.window?.addEventListener("storage", (event) => {
      if (event.key === keyOf(name)) this.#value = this.#read(fallback);
    });
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    writeValue(this.#name, JSON.stringify(value));
  }

  #read(fallback: T): T {
    try {
      return JSON.parse(readValue(this.#name) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }
}
