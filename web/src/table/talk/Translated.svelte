<!-- @component A person's words in the reader's language, with the original a tap away. -->
<script lang="ts">
  import Languages from "@lucide/svelte/icons/languages";
  import { type Language, language as reader } from "../../lib/i18n";
  import { mayTranslate } from "./abilities.svelte";
  import { t } from "./locales";
  import { translate } from "./translation";

  const { text, language }: { text: string; language?: Language } = $props();
  // A line's props are set anew whenever the chat grows. These change only if it does.
  const words = $derived(text);
  const spoken = $derived(language);
  const translating = $derived(mayTranslate() ? translate({ text: words, language: spoken }, reader.value) : words);
  let original = $state(false);
</script>

{#await translating}
  <bdi>{text}</bdi>
{:then translated}
  <bdi>{original ? text : translated}</bdi>
  {#if translated !== text}
    <button
      type="button"
      class="button quiet icon"
      aria-label={t("original")}
      aria-pressed={original}
      onclick={() => (original = !original)}
    >
      <Languages size={14} />
    </button>
  {/if}
{/await}

<style>
  button {
    --target: 24px;
    vertical-align: middle;
    pointer-events: auto;
  }
</style>
