<!-- @component The table's call, which goes on while the review is open. -->
<script lang="ts">
  import CallButtons from "../table/talk/CallButtons.svelte";
  import CallNotices from "../table/talk/CallNotices.svelte";
  import Captions from "../table/talk/Captions.svelte";
  import type { Conversation } from "../table/talk/conversation.svelte";
  import Monitor from "../table/talk/Monitor.svelte";

  const { conversation }: { conversation: Conversation } = $props();
</script>

{#if conversation.call.isOn}
  <div class="card stack screen-only">
    <div class="row">
      {#each conversation.session.view.seats as seat, index (index)}
        {#if !seat.character}
          <span class="monitor" style:--seat="var(--{seat.colour})"><Monitor {seat} {index} {conversation} /></span>
        {/if}
      {/each}
      <span class="grow"></span>
      <CallButtons {conversation} />
    </div>
    <CallNotices {conversation} />
    <Captions {conversation} most={2} />
  </div>
{/if}

<style>
  .card {
    --gap: 6px;
    margin: 0 8px 6px;
    padding: 8px;
  }

  .row {
    gap: 4px;
  }

  .monitor {
    --monitor: 56px;
    width: var(--monitor);
    height: var(--monitor);
  }
</style>
