<!-- @component Shows a seat's time. The server alone keeps it: this only counts down from what that last said. -->
<script lang="ts">
  import { clockFace } from "../time";

  const URGENT_SECONDS = 10;

  const { left, since, running }: { left: number; since: number; running: boolean } = $props();
  let now = $state(performance.now());
  const seconds = $derived(running ? left - Math.max(0, now - since) / 1000 : left);

  $effect(() => {
    if (!running) return;
    const timer = setInterval(() => (now = performance.now()), 100);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ running, urgent: running && seconds < URGENT_SECONDS }}>{clockFace(seconds)}</span>

<style>
  span {
    flex: none;
    font-size: 1.1em;
    font-weight: 620;
  }

  .running {
    color: var(--text);
  }

  .urgent {
    color: var(--danger);
  }
</style>
