<!-- @component Whether the app is saved for offline use, how far that has got, or the button that does it. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Download from "@lucide/svelte/icons/download";
  import { offline, saveAppOffline } from "../device/offline.svelte";
  import { t } from "../locales";
</script>

<div class="offline row small">
  {#if offline.saved}
    <p class="saved row nowrap" role="status"><CircleCheck size={20} />{t("offline.saved")}</p>
    {#if offline.outdated}
      <button type="button" class="button" onclick={() => location.reload()}>{t("offline.update")}</button>
    {/if}
  {:else if offline.share !== null}
    {const percent = $derived(Math.min(99, Math.floor(100 * offline.share)))}
    <div class="field grow">
      <span class="figures">{t(offline.trouble ? "offline.network" : "offline.saving", { percent })}</span>
      <progress aria-label={t("offline.save")} value={offline.share}></progress>
    </div>
  {:else if offline.trouble}
    <p class="notice warning" role="status">{t(`offline.${offline.trouble}`)}</p>
    {#if offline.trouble === "full"}
      <button type="button" class="button" onclick={saveAppOffline}>{t("retry")}</button>
    {/if}
  {:else}
    <button type="button" class="button" onclick={saveAppOffline}><Download size={18} />{t("offline.save")}</button>
    <span class="muted">{t("offline.size")}</span>
  {/if}
</div>

<style>
  .offline {
    min-height: var(--target);
  }

  .field {
    max-width: 480px;
  }

  .saved {
    color: var(--good);
    font-weight: 560;

    & :global(svg) {
      flex: none;
    }
  }
</style>
