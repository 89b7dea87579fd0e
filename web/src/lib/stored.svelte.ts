/** A reactive value that this device remembers, and shares between its tabs. Assign `value` whole to store it. */
export class Stored<T> {
  readonly #key: string;
  #value: T;

  constructor(name: string, fallback: T) {
    this.#key = `zugwerk.${name}`;
    this.#value = $state.raw(this.#read(fallback));
    globalThis.window?.addEventListener("storage", (event) => {
      if (event.key === this.#key) this.#value = this.#read(fallback);
    });
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Where storage is blocked or full, the value lasts as long as the page.
    }
  }

  #read(fallback: T): T {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }
}
