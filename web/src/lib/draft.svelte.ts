/**
 * Unfinished work that survives a reload, Back and a closed tab. Make it while a component starts, and change `value`
 * in place or assign it: it is stored as JSON whenever it differs from `fresh`. When its shape changes, rename it.
 */
export class Draft<T> {
  value: T;
  readonly #key: string;
  readonly #fresh: string;

  constructor(name: string, fresh: T) {
    this.#key = `zugwerk.draft.${name}`;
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
      return JSON.parse(localStorage.getItem(this.#key) ?? this.#fresh);
    } catch {
      return JSON.parse(this.#fresh);
    }
  }

  #write(json: string): void {
    try {
      if (json === this.#fresh) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, json);
    } catch {
      // Where storage is blocked or full, the draft lasts as long as the page.
    }
  }
}
