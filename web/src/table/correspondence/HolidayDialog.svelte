<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Holiday from "./Holiday.svelte";
  import { t } from "./locales";

  const { onclose }: { onclose(): void } = $props();
</script>

<Dialog title={t("holiday")} {onclose}><Holiday onchanged={onclose} /></Dialog>
