<!-- @component What an organiser can do about a member, or a former one. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import type { Schemas } from "../../lib/api/schemas";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../model/locales";
  import type { Club, Member } from "../model/types";

  const { club, member, isMember }: { club: Club; member: Member; isMember: boolean } = $props();
  const route = $derived(`clubs/${club.id}/members/${member.id}`);
  const name = $derived(member.name);
  const role = $derived(member.organiser ? "member.demote" : "member.promote");
  let asking = $state<"role" | "remove" | null>(null);
  let code = $state("");

  const offerRecovery = new Task(async () => {
    ({ code } = await request<Schemas["RecoveryCode"]>("POST", `${route}/recovery`));
  });
</script>

<section class="card stack" style:order="2" aria-label={t("organiser")}>
  <h2>{t("organiser")}</h2>
  <button type="button" class="button" disabled={offerRecovery.running} onclick={offerRecovery.run}>
    {t("member.recover")}
  </button>
  {#if isMember}
    <button type="button" class="button" onclick={() => (asking = "role")}>{t(role)}</button>
    {#if member.id !== club.me}
      <button type="button" class="button danger" onclick={() => (asking = "remove")}>{t("member.remove")}</button>
    {/if}
  {/if}
</section>

{#if code}
  <Dialog title={t("member.recover")} onclose={() => (code = "")}>
    <p>{t("member.recover.text", { name })}</p>
    <Share path="/club/{club.id}/recover/{code}" label={t("member.recover.link", { name })} />
  </Dialog>
{:else if asking === "role"}
  <Confirm
    title={t(role)}
    text={t(`${role}.text`, { name })}
    onconfirm={() => request("PATCH", route, { organiser: !member.organiser })}
    onclose={() => (asking = null)}
  />
{:else if asking === "remove"}
  <Confirm
    title={t("member.remove")}
    text={t("member.remove.text", { name })}
    onconfirm={() => request("DELETE", route)}
    onclose={() => (asking = null)}
  />
{/if}
