<!-- @component Stores the app for use with no signal. The ride's rules and pack are on the device already. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import { hasServer } from "../../lib/api/site.svelte";
  import { saveAppOffline } from "../../lib/device/offline.svelte";
  import { t as common } from "../../lib/locales";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import { leadingPath } from "../follow/invitation";
  import { t } from "../locales";
  import type { RideKeys } from "../storage/database";
  import Progress from "../ui/Progress.svelte";

  const { ride, onclose }: { ride: RideKeys; onclose(): void } = $props();
  /** Only Apple's phones and tablets have `standalone`. They give an installed app a storage of its own. */
  const mustInstall = "standalone" in navigator && !navigator.standalone;
  let share = $state(0);
  const save = () => saveAppOffline((done) => (share = done));
  let saving = $state(mustInstall || !isSecureContext ? null : save());
</script>

<Dialog title={t("offline.title")} {onclose}>
  {#if !isSecureContext}
    <p class="notice warning">{t("offline.insecure")}</p>
  {:else if !saving}
    <p class="notice warning">{t("offline.install")}</p>
    <p>{t("offline.install.how")}</p>
    {#if hasServer}
      <p>{t("offline.install.link")}</p>
      <Share path={leadingPath(ride)} label={t("hand-over.link")} qr={false} />
    {/if}
  {:else}
    {#await saving}
      <Progress label={t("offline.saving")} {share} />
    {:then}
      <p class="ready" role="status"><CircleCheck size={32} />{t("offline.ready")}</p>
      <p>{t("offline.ready.more")}</p>
    {:catch error}
      <p class="notice warning" role="alert">{errorText(error)}</p>
      <button type="button" class="button" onclick={() => (saving = save())}>{common("retry")}</button>
    {/await}
    <p class="muted small">{t("offline.iphone")}</p>
  {/if}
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
