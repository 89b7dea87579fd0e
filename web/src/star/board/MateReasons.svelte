<!-- @component "Why is this mate?": each reason in words. A tap on one leaves it alone on the board. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import type { Reason } from "../display/mate-reasons";
  import { t } from "../locales/explaining";
  import { colourOf } from "../model/armies";
  import type { Army } from "../model/types";
  import Marble from "./Marble.svelte";

  interface Props {
    reasons: Reason[];
    defence: string;
    armies: Army[];
    chosen: number | null;
    onclose(): void;
  }

  let { reasons, defence, armies, chosen = $bindable(), onclose }: Props = $props();
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && onclose()} />

<section aria-label={t("mate.title")} tabindex="-1" {@attach (section) => section.focus({ preventScroll: true })}>
  <header class="row nowrap">
    <h2 class="grow">{t("mate.title")}</h2>
    <IconButton icon={X} label={t("mate.close")} quiet onclick={onclose} />
  </header>
  <div class="reasons">
    {#each reasons as { piece, text }, index (index)}
      <button
        type="button"
        class="button quiet figures"
        aria-pressed={chosen === index}
        onclick={() => (chosen = chosen === index ? null : index)}
      >
        <Marble kind={piece.kind} colour={colourOf(armies, piece.seat)} size={24} />{text}
      </button>
    {/each}
    <p class="muted">{defence}</p>
  </div>
</section>

<style>
  section {
    z-index: 1;
    display: grid;
    grid-area: dock;
    grid-template-rows: auto minmax(0, 1fr);
    justify-self: center;
    width: min(100% - 12px, 560px);
    max-height: max(44cqh, 130px);
    margin-bottom: 6px;
    border: 1px solid var(--line);
    border-radius: 14px;
    outline: none;
    background: var(--surface);
  }

  header {
    margin-bottom: -6px;
    padding-left: 12px;
  }

  h2 {
    font-size: 0.95rem;
  }

  .reasons {
    padding: 0 5px 8px;
    overflow-y: auto;
    font-size: 0.8rem;
  }

  .reasons .button {
    justify-content: start;
    gap: 8px;
    width: 100%;
    min-height: 34px;
    padding: 2px 6px;
    font-size: inherit;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
  }

  p {
    padding: 3px 7px 0;
    line-height: 1.25;
  }
</style>
