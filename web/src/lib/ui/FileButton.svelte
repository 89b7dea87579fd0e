<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import { attempt } from "./toasts.svelte";

  const { label, accept, onfile }: { label: string; accept?: string; onfile(file: File): unknown } = $props();

  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await attempt(() => onfile(file));
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  }
</script>

<label class="button custom-input">
  <Upload size={18} />{label}
  <input class="visually-hidden" type="file" {accept} onchange={(event) => pick(event.currentTarget)}>
</label>
