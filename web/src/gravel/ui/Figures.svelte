<script lang="ts">
  const { figures }: { figures: (readonly [label: string, value: string | number | null])[] } = $props();
</script>

<dl>
  {#each figures.filter(([, value]) => value !== null) as [label, value] (label)}
    <div>
      <dt class="muted small">{label}</dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px 8px;
  }

  dd {
    font-size: 1.25rem;
    font-weight: 700;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
</style>
