<!-- @component The chat's microphone button: it listens for one sentence. -->
<script lang="ts">
  import Mic from "@lucide/svelte/icons/mic";
  import { onDestroy } from "svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt, errorText, toast } from "../../lib/ui/toasts.svelte";
  import { browserMayListen, mayRecognise, recogniser, spokenLanguage } from "./abilities.svelte";
  import { openDevice } from "./devices.svelte";
  import { t } from "./locales";
  import { recognise } from "./recognition";

  const { tableId, onwords }: { tableId: string; onwords(text: string): void } = $props();
  let stop = $state<(() => void) | null>(null);
  let asking = $state(false);

  async function listen() {
    const microphone = await openDevice("microphone");
    // The browser listens by itself, and on Android it hears nothing while the page holds the microphone.
    if (recogniser() === "browser") microphone.stop();
    let heard = false;
    const end = recognise({
      tableId,
      microphone,
      language: spokenLanguage(),
      onwords(text) {
        stop?.();
        if (!heard) onwords(text.slice(0, 500));
        heard = true;
      },
      onend: () => stop?.(),
      onerror(error) {
        stop?.();
        if (!heard) toast(errorText(error), "error");
      },
    });
    stop = () => {
      end();
      microphone.stop();
      stop = null;
    };
  }

  function press() {
    if (stop) stop();
    else if (mayRecognise()) attempt(listen);
    else asking = true;
  }

  function agree() {
    browserMayListen.value = true;
    asking = false;
    press();
  }

  onDestroy(() => stop?.());
</script>

<IconButton icon={Mic} size={18} label={t("dictate")} aria-pressed={stop !== null} onclick={press} />

{#if asking}
  <Dialog title={t("dictate")} onclose={() => (asking = false)}>
    <p>{t(`recognition.${recogniser() ?? "none"}`)}</p>
    {#if recogniser()}
      <button type="button" class="button primary" onclick={agree}>{t("dictate.agree")}</button>
    {/if}
  </Dialog>
{/if}
