<!-- @component The pacts and feuds of one character, in a few words each. -->
<script lang="ts">
  import { t } from "./locales";
  import type { Tie } from "./talk";

  const { ties, names }: { ties: Tie[]; names: string[] } = $props();
  const named = (seat: number | null) => names[seat ?? -1] ?? "";
</script>

{#if ties.length}
  <ul class="plain row" style:gap="3px">
    {#each ties as tie (tie)}
      <li class={["chip", { warning: tie.kind === "revenge" }]}>
        {t(`tie.${tie.kind}`, { partner: named(tie.partner), target: named(tie.target) })}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    padding: 1px 7px;
    font-size: 0.72rem;
    overflow-wrap: anywhere;
  }
</style>
