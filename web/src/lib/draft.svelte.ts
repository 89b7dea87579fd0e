import { readValue, valueNames, writeValue } from "./storage/values.svelte";

/** Delete the drafts whose names begin with `start`. */
export function forgetDrafts(start: string): void {
  for (const name of valueNames()) if (name.startsWith(`draft.${start}`)) writeValue(name, null);
}

/**
 * Unfinished work that survives a reload, Back and a closed tab. Make it while a component starts, and change `value`
 * in place or assign it: it is stored as JSON whenever it differs from `fresh`. When its shape changes, rename it.
 */
export class Draft<T> {
  value: T;
  readonly #name: string;
  readonly #fresh: string;

  constructor(name: string, fresh: T) {
    this.#name = `draft.${name}`;
    this.#fresh = JSON.stringify(fresh);
    this.value = $state(this.#read());
    $effect(() => this.#write(JSON.stringify(this.value)));
  }

  /** Whether there is anything that `reset` would throw away. */
  get changed(): boolean {
    return JSON.stringify(this.value) !== this.#fresh;
  }

  /** Start afresh. Returns the function that brings the work back, for `offerUndo`. */
  reset(): () => void {
    const before = this.value;
    this.value = JSON.parse(this.#fresh);
    return () => (this.value = before);
  }

  /** The work is done: the page keeps showing it, and the next visit starts afresh. */
  forget(): void {
    this.#write(this.#fresh);
  }

  #read(): T {
    try {
      return JSON.parse(readValue(this.#name) ?? this.#fresh);
    } catch {
      return JSON.parse(this.#fresh);
    }
  }

  #write(json: string): void {
    writeValue(this.#name, json === this.#fresh ? null : json);
  }
}
