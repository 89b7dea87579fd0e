<!-- @component Stores the app for use with no signal. The ride's rules and pack are on the device already. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { hasServer } from "../../lib/api/site.svelte";
  import { offline, saveAppOffline } from "../../lib/device/offline.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import OfflineStatus from "../../lib/ui/OfflineStatus.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { leadingPath } from "../follow/invitation";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import type { RideKeys } from "../storage/database";

  const { ride, onclose }: { ride: RideKeys; onclose(): void } = $props();
  /** Only Apple's phones and tablets have `standalone`. They give an installed app a storage of its own. */
  const mustInstall = "standalone" in navigator && !navigator.standalone;
  if (!mustInstall) void saveAppOffline();
</script>

<Dialog title={t("offline.title")} {onclose}>
  {#if !isSecureContext}
    <p class="notice warning">{t("offline.insecure")}</p>
  {:else if mustInstall}
    <p class="notice warning">{t("offline.install")}</p>
    <p>{t("offline.install.how")}</p>
    {#if hasServer}
      <p>{t("offline.install.link")}</p>
      <Share path={leadingPath(ride)} label={t("hand-over.link")} qr={false} />
    {/if}
  {:else}
    {#if offline.saved}
      <p class="ready" role="status"><CircleCheck size={32} />{t("offline.ready")}</p>
      <p>{t("offline.ready.more")}</p>
    {:else}
      <OfflineStatus />
    {/if}
    <p class="muted small">{t("offline.iphone")}</p>
  {/if}
  <a class="button" href="#/gravel/ready">{entry("title.ready")}</a>
</Dialog>

<style>
  .ready {
    display: flex;
    align-items: center;
    gap: 12px;
    color: var(--good);
    font-size: 1.2rem;
    font-weight: 700;
  }
</style>
