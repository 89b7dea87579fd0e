/**
 * Keeps the screen on. The lock is lost whenever the page is hidden, and WebKit grants one only just after a tap, so
 * each tap asks again while there is none.
 */
export class WakeLock {
  /** Whether the last request was refused, or the lock has been lost since. */
  missing = $state(false);
  #lock: Promise<WakeLockSentinel | null> | null = null;

  /** Hold it until the returned function is called. */
  hold(): () => void {
    const listening = new AbortController();
    for (const type of ["visibilitychange", "click"]) {
      document.addEventListener(type, () => this.#ask(), { signal: listening.signal });
    }
    this.#ask();
    return () => {
      listening.abort();
      void this.#lock?.then((held) => held?.release());
    };
  }

  #ask(): void {
    if (!document.hidden && !this.#lock) this.#lock = this.#request();
  }

  async #request(): Promise<WakeLockSentinel | null> {
    const lose = () => {
      this.#lock = null;
      this.missing = true;
    };
    const held = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
    this.missing = false;
    if (held) held.onrelease = lose;
    else lose();
    return held;
  }
}
