<!-- @component The form around a plan's parts. Sending it stores the ride on this device, and opens it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { attempt, toast } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import type { MapSource } from "../map/source";
  import { startPythonEarly } from "../rules/python";
  import { beginRide } from "./create";
  import type { Draft } from "./draft.svelte";
  import PlanWarning from "./PlanWarning.svelte";

  /** Without a map, the ride is in pocket mode. */
  const { draft, map, children }: { draft: Draft; map?: MapSource; children: Snippet } = $props();
  let busy = $state(false);
  /** What spoils a ride stands by the button that makes it, asked for or not. */
  const warning = $derived(draft.quickPlan?.warnings.find((each) => each === "stuck" || each === "laps"));

  async function create(event: SubmitEvent) {
    event.preventDefault();
    if (!draft.hasBudget) return toast(t("error.gravel-no-budget"), "error");
    busy = true;
    startPythonEarly();
    await attempt(async () => {
      const settings = draft.finish(map?.name ?? null);
      const mapPack = map ? { map: map.name, pack: map.pack(settings) } : null;
      await beginRide(settings, { mapPack, meets: draft.meetsAt, keys: draft.replaces });
      draft.forget();
    });
    busy = false;
  }

  /** The key that closes a phone's keyboard must not start the ride. */
  function holdEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
  }
</script>

<form class="stack" onsubmit={create} onkeydowncapture={holdEnter}>
  {@render children()}
  <div class="send">
    <div aria-live="polite">
      {#if draft.quickPlan && warning}
        <PlanWarning plan={draft.quickPlan} {warning} />
      {/if}
    </div>
    <button type="submit" class="button primary" disabled={busy}>
      {t(busy ? "plan.preparing" : "plan.create")}
    </button>
  </div>
</form>

<style>
  .send {
    position: sticky;
    bottom: 0;
    display: grid;
    margin-block: -8px -12px;
    padding-block: 8px 12px;
    background: var(--page);
  }

  .send :global(.notice) {
    margin-bottom: 8px;
    padding-block: 6px;
    line-height: 1.25;
  }

  .primary {
    min-height: 48px;
  }
</style>
