<!-- @component A number. Unlike `type="number"`, it takes "12,5" and "12.5" alike in every browser. -->
<script lang="ts">
  import { language } from "../../lib/i18n";
  import { t } from "../locales";
  import { parseNumber } from "./parsing";

  interface Props {
    label: string;
    value: number | null;
    least: number;
    most: number;
    whole?: boolean;
    required?: boolean;
  }

  let { label, value = $bindable(), least, most, whole = false, required = false }: Props = $props();
  let input: HTMLInputElement;
  let typed: number | null | undefined;

  function read() {
    const number = parseNumber(input.value);
    const fits = number === null || (number >= least && number <= most && (!whole || Number.isInteger(number)));
    input.setCustomValidity(fits ? "" : t(whole ? "number.whole" : "number.any", { least, most }));
    typed = value = fits ? number : null;
  }

  $effect(() => {
    if (value === typed) return;
    input.value = value?.toLocaleString(language.value, { useGrouping: false }) ?? "";
    input.setCustomValidity("");
    typed = value;
  });
</script>

<label class="field grow">
  <span>{label}</span>
  <input bind:this={input} class="input figures" inputmode={whole ? "numeric" : "decimal"} {required} oninput={read}>
</label>

<style>
  input {
    width: 100%;
  }

  input:user-invalid {
    border-color: var(--danger);
  }
</style>
