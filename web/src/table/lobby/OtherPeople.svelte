<!-- @component Hands this device back to somebody who has played at it. -->
<script lang="ts">
  import { t as common } from "../../lib/locales";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import { goOnAs, others, type Person } from "./people";

  const { onchange }: { onchange?(): void } = $props();
  const change = new Task((person: Person) => goOnAs(person).finally(onchange));
</script>

{#if others.value.length}
  <div class="row small">
    {#each others.value as person (person.token)}
      <button type="button" class="button" disabled={change.running} onclick={() => change.run(person)}>
        <span class="ellipsis">{t("people.back", { name: person.name || common("guest") })}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  button {
    max-width: 100%;
  }
</style>
