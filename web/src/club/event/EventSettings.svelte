<script lang="ts">
  import { untrack } from "svelte";
  import { request } from "../../lib/api/http";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../model/locales";
  import type { ClubEvent } from "../model/types";
  import EventFields, { fieldTime, termsBody } from "../parts/EventFields.svelte";

  const { event, onclose }: { event: ClubEvent; onclose(): void } = $props();
  const route = $derived(`events/${event.id}`);
  const isTrial = $derived(event.format === "trial");
  let terms = $state(
    untrack(() => ({
      name: event.name,
      rounds: event.planned_rounds,
      fill: event.fill,
      deadline: fieldTime(event.ends_at),
    })),
  );
  let asking = $state<"end" | "delete" | null>(null);

  const save = new Task(async (submitted: SubmitEvent) => {
    submitted.preventDefault();
    await request("PATCH", route, termsBody(event.format, terms));
    onclose();
  });

  async function remove() {
    const club = `/club/${event.club}`;
    await request("DELETE", route);
    navigate(club, { replace: true });
  }
</script>

{#if asking === "end"}
  <Confirm
    title={t("event.end")}
    text={t("event.end.text")}
    onconfirm={() => request("PATCH", route, { deadline: 0 })}
    {onclose}
  />
{:else if asking === "delete"}
  <Confirm title={t("event.delete")} text={t("event.delete.text")} onconfirm={remove} {onclose} />
{:else}
  <Dialog title={t("event.manage")} {onclose}>
    <form class="stack" onsubmit={save.run}>
      <EventFields
        bind:terms
        format={event.format}
        paired={event.paired}
        roundsHint={event.paired && event.paired < event.planned_rounds
          ? t("event.rounds.hint", { count: event.paired })
          : ""}
      />
      <button type="submit" class="button primary" disabled={save.running}>{t("save")}</button>
    </form>
    {#if isTrial && event.status !== "over"}
      <button type="button" class="button" onclick={() => (asking = "end")}>{t("event.end")}</button>
    {/if}
    {#if isTrial || !event.paired}
      <button type="button" class="button danger" onclick={() => (asking = "delete")}>{t("event.delete")}</button>
    {/if}
  </Dialog>
{/if}
