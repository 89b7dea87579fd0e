<script lang="ts">
  import { percent } from "./format";

  const { label, share }: { label: string; share: number } = $props();
</script>

<div class="field">
  <span>{label} {share ? percent(share) : ""}</span>
  {#if share}
    <progress aria-label={label} value={share}></progress>
  {:else}
    <progress aria-label={label}></progress>
  {/if}
</div>

<style>
  progress {
    height: 20px;
  }
</style>
