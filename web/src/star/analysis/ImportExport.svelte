<!-- @component The position as a line to copy or to paste over, and the whole analysis as a link. -->
<script lang="ts">
  import { copyFrom } from "../../lib/ui/copy";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";

  interface Props {
    position: string;
    path: string;
    onload(position: string): Promise<void>;
    onclose(): void;
  }

  const { position, path, onload, onclose }: Props = $props();
  let text = $derived(position);
  let problem = $state("");
  let field: HTMLTextAreaElement;

  async function load() {
    try {
      await onload(text);
    } catch (error) {
      problem = errorText(error);
    }
  }
</script>

<Dialog title={t("exchange")} {onclose}>
  <label class="field">
    <span>{t("exchange.line")}</span>
    <textarea
      class="input"
      rows="5"
      spellcheck="false"
      bind:this={field}
      bind:value={text}
      onfocus={() => field.select()}
    ></textarea>
  </label>
  {#if problem}
    <p class="notice warning small" role="alert">{problem}</p>
  {/if}
  <div class="row">
    <button type="button" class="button grow" onclick={() => copyFrom(field)}>{t("exchange.copy")}</button>
    <button type="button" class="button primary grow" disabled={text === position} onclick={load}>
      {t("exchange.load")}
    </button>
  </div>
  <h3>{t("exchange.link")}</h3>
  <Share {path} label={t("exchange.link")} qr={false} />
</Dialog>
