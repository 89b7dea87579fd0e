<!-- @component A number from 1 to 20, in one tap. -->
<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";

  const { title, onpick, onclose }: { title: string; onpick(value: number): unknown; onclose(): void } = $props();

  function pick(value: number) {
    onpick(value);
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <div>
    {#each { length: 20 } as _, index (index)}
      <button type="button" class="glove" onclick={() => pick(index + 1)}>{index + 1}</button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
  }
</style>
