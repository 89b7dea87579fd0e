<!-- @component Pocket mode's distance, typed from a bike computer. -->
<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { MOST_KM } from "../model/types";
  import NumberField from "../ui/NumberField.svelte";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  let km = $state<number | null>(null);
  let home = $state<number | null>(null);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await attempt(() => session.act({ type: "odometer", km: km ?? 0, home_km: home ?? undefined }))) onclose();
  }
</script>

<Dialog title={t("pocket.odometer")} {onclose}>
  <form class="stack" onsubmit={save}>
    <NumberField label={t("pocket.km")} least={0} most={MOST_KM} required bind:value={km} />
    <NumberField label={t("pocket.home-km")} least={0} most={MOST_KM} bind:value={home} />
    <button type="submit" class="glove main">{t("save")}</button>
  </form>
</Dialog>
