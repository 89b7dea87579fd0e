<!-- @component Saves a ride as a file, and on a server the whole site, for a phone that reaches neither this device nor its server. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { hasServer } from "../../lib/api/site.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { StoredRide } from "../storage/database";
  import { t } from "./locales";
  import { saveRideFile, saveSite } from "./ride-file";

  const { ride }: { ride: StoredRide } = $props();
  const file = new Task(() => saveRideFile(ride));
  const site = new Task(() => saveSite(ride));
</script>

<button type="button" class="button primary" disabled={file.running} onclick={file.run}>
  <Download size={18} />{t("file.save")}
</button>
<p class="muted small">{t("file.text")}</p>
{#if hasServer}
  <button type="button" class="button" disabled={site.running} onclick={site.run}>
    <Download size={18} />{t(site.running ? "site.saving" : "site.save")}
  </button>
  <p class="muted small">{t("site.text")}</p>
{/if}
