/**
 * A value that is loaded anew whenever the state that it depends on changes, and after a failure when the network is
 * back. An outdated request is aborted.
 */
export class Resource<Value> {
  value = $state.raw<Value | null>(null);
  error = $state.raw<unknown>(null);
  pending = $state(false);
  #retries = $state(0);

  /** `load` returns null while there is nothing to load. With `keep`, the last value stays until the next has come. */
  constructor(load: (signal: AbortSignal) => Promise<Value> | null, { keep = false } = {}) {
    $effect(() => {
      const request = new AbortController();
      void this.#retries;
      addEventListener("online", () => this.error && this.#retries++, { signal: request.signal });
      const answer = load(request.signal);
      if (!keep || !answer) this.#settle(null, null);
      this.pending = answer !== null;
      answer?.then(
        (value) => request.signal.aborted || this.#settle(value, null),
        (error) => request.signal.aborted || this.#settle(null, error),
      );
      return () => request.abort();
    });
  }

  #settle(value: Value | null, error: unknown): void {
    this.value = value;
    this.error = error;
    this.pending = false;
  }
}
