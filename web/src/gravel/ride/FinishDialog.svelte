<!-- @component Ends a ride in pocket mode with its whole length, which the next plans are calibrated on. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import { MOST_KM } from "../model/types";
  import NumberField from "../ui/NumberField.svelte";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const { metres, home_metres } = untrack(() => session.view);
  const estimate = Math.round((metres + home_metres) / 100) / 10;
  let km = $state<number | null>(estimate || null);

  const finish = new Task(async (event: SubmitEvent) => {
    event.preventDefault();
    if (session.can("home")) await session.act({ type: "home" });
    if (km !== null) await session.act({ type: "odometer", km, home_km: 0 });
    await session.act({ type: "finish" });
  });
</script>

<Dialog title={t("pocket.whole")} {onclose}>
  <form class="stack" onsubmit={finish.run}>
    <NumberField
      label={t("pocket.whole-km")}
      least={Math.floor(metres / 100) / 10}
      most={MOST_KM}
      required={estimate > 0}
      bind:value={km}
    />
    <p class="muted">{t(estimate ? "pocket.whole.estimate" : "pocket.whole.unknown")}</p>
    <button type="submit" class="glove main">{t("finish.title")}</button>
  </form>
</Dialog>
