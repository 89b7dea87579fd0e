<!-- @component A page of the app as a link to copy or send, and as a QR code. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Share2 from "@lucide/svelte/icons/share-2";
  import { linksAreLocal, publicLink } from "../api/site.svelte";
  import { t } from "../locales";
  import { copyFrom } from "./copy";
  import IconButton from "./IconButton.svelte";

  /** More than this makes a code too fine for a phone's camera. */
  const QR_LIMIT = 1200;

  const { path, label, qr = true }: { path: string; label: string; qr?: boolean } = $props();
  const link = $derived(publicLink(path));
  let input: HTMLInputElement;
</script>

<div class="stack">
  {#if qr && link.length <= QR_LIMIT}
    <!-- Every table can share a link, and few need the encoder. Without it, the link still does the job. -->
    {#await import("./Qr.svelte").catch(() => null) then loaded}
      {#if loaded}
        <loaded.default text={link} />
      {/if}
    {/await}
  {/if}
  <div class="row">
    <input bind:this={input} class="input grow" aria-label={label} readonly value={link} onfocus={() => input.select()}>
    <IconButton icon={Copy} size={18} label={t("copy")} onclick={() => copyFrom(input)} />
    {#if "share" in navigator}
      <IconButton
        icon={Share2}
        size={18}
        label={t("share")}
        onclick={() => navigator.share({ url: link }).catch(() => {})}
      />
    {/if}
  </div>
  {#if linksAreLocal()}
    <p class="muted small">{t("local-link")}</p>
  {/if}
</div>
