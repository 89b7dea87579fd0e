<script lang="ts">
  import { untrack } from "svelte";
  import { request } from "../../lib/api/http";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../model/locales";
  import type { Club } from "../model/types";

  const { club, onclose }: { club: Club; onclose(): void } = $props();
  const route = $derived(`clubs/${club.id}`);
  let name = $state(untrack(() => club.name));
  let asking = $state.raw<{ title: string; text: string; onconfirm(): unknown } | null>(null);

  const rename = new Task(async (event: SubmitEvent) => {
    event.preventDefault();
    await request("PATCH", route, { name });
    onclose();
  });

  async function remove(path: string) {
    await request("DELETE", path);
    navigate("/clubs", { replace: true });
  }
</script>

{#snippet choice(title: string, text: string, onconfirm: () => unknown, danger = true)}
  <button type="button" class={["button", { danger }]} onclick={() => (asking = { title, text, onconfirm })}>
    {title}
  </button>
{/snippet}

{#if asking}
  <Confirm {...asking} {onclose} />
{:else}
  <Dialog title={t("club.manage")} {onclose}>
    {#if club.organiser}
      <form class="row nowrap" onsubmit={rename.run}>
        <label class="field grow">
          <span>{t("club.name")}</span>
          <input class="input" required pattern=".*\S.*" maxlength="80" bind:value={name}>
        </label>
        <button type="submit" class="button" style:align-self="end" disabled={rename.running}>{t("save")}</button>
      </form>
      {#if club.former.length}
        <details>
          <summary>{t("club.former")}</summary>
          <p class="row">
            {#each club.former as member (member.id)}
              <a href="#/club/{club.id}/member/{member.id}">{member.name}</a>
            {/each}
          </p>
        </details>
      {/if}
      {@render choice(t("invite.new"), t("invite.new.text"), () => request("POST", `${route}/invite`), false)}
      {@render choice(t("club.delete"), t("club.delete.text"), () => remove(route))}
    {/if}
    {@render choice(t("club.leave"), t(club.members.length > 1 ? "club.leave.text" : "club.leave.last"), () =>
      remove(`${route}/members/${club.me}`),
    )}
  </Dialog>
{/if}
