<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";

  const { path, label }: { path: string; label: string } = $props();
</script>

<a class="row nowrap small" href="#{path}"><ChevronLeft size={18} /><span class="ellipsis">{label}</span></a>

<style>
  a {
    align-self: start;
    gap: 2px;
    max-width: 100%;
    min-height: 32px;
    margin: -8px 0 -14px -4px;
    font-weight: 560;
    text-decoration: none;

    & :global(svg) {
      flex: none;
    }
  }
</style>
