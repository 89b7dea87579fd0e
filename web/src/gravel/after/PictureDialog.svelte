<script lang="ts">
  import { onDestroy } from "svelte";
  import { download } from "../../lib/device/download";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import { fileName } from "../ui/files";

  const { name, draw, onclose }: { name: string; draw(): Promise<Blob>; onclose(): void } = $props();
  let address = $state("");

  async function picture(): Promise<File> {
    const blob = await draw();
    address = URL.createObjectURL(blob);
    return new File([blob], fileName(name, "png"), { type: blob.type });
  }

  const drawing = picture();
  onDestroy(() => URL.revokeObjectURL(address));
</script>

<Dialog title={t("picture.title")} {onclose}>
  {#await drawing}
    <Spinner label={t("picture.drawing")} />
  {:then file}
    <img src={address} alt={t("picture.alt")}>
    <div class="row">
      {#if navigator.canShare?.({ files: [file] })}
        <button
          type="button"
          class="button primary grow"
          onclick={() => navigator.share({ files: [file] }).catch(() => {})}
        >
          {t("after.share")}
        </button>
      {/if}
      <button type="button" class="button grow" onclick={() => download(file.name, file)}>{t("picture.save")}</button>
    </div>
    <p class="muted small">{t("picture.start")}</p>
  {:catch}
    <p class="notice warning" role="alert">{t("map.unsupported")}</p>
  {/await}
</Dialog>

<style>
  img {
    align-self: center;
    justify-self: center;
    max-width: 100%;
    max-height: 56dvh;
    border: 1px solid var(--line);
  }
</style>
