import { attempt } from "./toasts.svelte";

/** What a button does, where it must not be started again while it runs. `run` is `attempt` otherwise. */
export class Task<Arguments extends unknown[]> {
  running = $state(false);

  constructor(private readonly work: (...given: Arguments) => unknown) {}

  readonly run = async (...given: Arguments): Promise<boolean> => {
    if (this.running) return false;
    this.running = true;
    const succeeded = await attempt(() => this.work(...given));
    this.running = false;
    return succeeded;
  };
}
