<!-- @component Who rides, who rolls and who holds a wildcard. Riders join and leave here. -->
<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { LONGEST_NAME } from "../model/types";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const view = $derived(session.view);
  let name = $state("");
  let roller = $state(true);

  async function join(event: SubmitEvent) {
    event.preventDefault();
    if (await attempt(() => session.act({ type: "join", rider: name, roller }))) name = "";
  }
</script>

<Dialog title={t("group.title")} {onclose}>
  <ul class="plain stack">
    {#each view.riders as rider (rider)}
      <li class="row">
        <div class="row grow">
          <strong>{rider}</strong>
          {#if view.rollers.includes(rider)}
            <span class="chip">{t("group.roller")}</span>
          {/if}
          {#if view.holders.includes(rider) || view.spent.includes(rider)}
            <span class="chip">{t(view.holders.includes(rider) ? "group.holder" : "group.spent")}</span>
          {/if}
        </div>
        <button
          type="button"
          class="glove"
          aria-label={t("group.leaves", { name: rider })}
          onclick={() => attempt(() => session.act({ type: "leave", rider }))}
        >
          {t("group.leave")}
        </button>
      </li>
    {:else}
      <li class="muted">{t("group.nobody")}</li>
    {/each}
  </ul>
  <form class="stack" onsubmit={join}>
    <div class="row">
      <input
        class="input grow"
        aria-label={t("group.name")}
        placeholder={t("group.name")}
        maxlength={LONGEST_NAME}
        required
        bind:value={name}
      >
      <button type="submit" class="glove">{t("group.join")}</button>
    </div>
    <Switch label={t("group.joins-pool")} bind:checked={roller} />
  </form>
</Dialog>

<style>
  strong {
    overflow-wrap: anywhere;
  }

  input {
    align-self: stretch;
  }
</style>
