/** The server's answer to a question that follows the page's state. An answer to an older question is dropped. */
export class Answer<Value> {
  value = $state.raw<Value | null>(null);
  error = $state.raw<unknown>(null);
  pending = $state(false);

  /** `ask` answers null while there is nothing to ask. With `keep`, the last value stays until the next has come. */
  constructor(ask: (signal: AbortSignal) => Promise<Value> | null, { keep = false } = {}) {
    $effect(() => {
      const asking = new AbortController();
      const answer = ask(asking.signal);
      if (!keep || !answer) this.#settle(null, null);
      this.pending = answer !== null;
      answer?.then(
        (value) => asking.signal.aborted || this.#settle(value, null),
        (error) => asking.signal.aborted || this.#settle(null, error),
      );
      return () => asking.abort();
    });
  }

  #settle(value: Value | null, error: unknown): void {
    this.value = value;
    this.error = error;
    this.pending = false;
  }
}
