<!-- @component A club's link. Opening it joins nothing: messengers open links by themselves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ApiError, request } from "../../lib/api/http";
  import { checkPlayer, playerName } from "../../lib/api/identity.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { t as common } from "../../lib/locales";
  import { navigate, type PageProps } from "../../lib/router.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import NameForm from "../../table/lobby/NameForm.svelte";
  import OtherPeople from "../../table/lobby/OtherPeople.svelte";
  import { t as table } from "../../table/locales";
  import { keptInvitation } from "../model/feeds.svelte";
  import { t } from "../model/locales";

  const { params, query }: PageProps = $props();
  const { id = "", code: invite = "" } = untrack(() => params);
  const event = untrack(() => query.get("event"));
  let newcomer = $state(untrack(() => query.has("next")));
  let invitation = $state.raw<Schemas["Invitation"] | null>(null);
  let failure = $state.raw<unknown>(null);
  let clashing = $state(false);
  const entering = $derived(invitation?.event ? t("join.event", { event: invitation.event }) : "");

  async function read() {
    await checkPlayer();
    invitation = await request<Schemas["Invitation"]>("POST", `clubs/${id}/invitation`, { invite, event });
    return invitation;
  }

  async function join() {
    await request("POST", `clubs/${id}/join`, { invite });
    keptInvitation(id).value = invite;
    navigate(event && (await enter(event)) ? `/event/${event}` : `/club/${id}`, { replace: true });
  }

  /** A printed code outlasts its event, and then still leads into the club. */
  async function enter(event: string): Promise<boolean> {
    try {
      await request("POST", `events/${event}/join`, {});
      return true;
    } catch (error) {
      if (error instanceof ApiError && ["event-over", "no-event"].includes(error.code)) return false;
      throw error;
    }
  }

  async function joinUnlessTaken() {
    newcomer = false;
    clashing = (await read()).taken;
    if (!clashing) await join();
  }

  const joining = new Task(join);

  read().then(
    ({ joined, event }) => joined && !event && !newcomer && navigate(`/club/${id}`, { replace: true }),
    (error) => (failure = error),
  );
</script>

<Page title={invitation?.name ?? t("join.title")}>
  {#if invitation}
    <section class="card stack">
      {#if invitation.joined && !newcomer}
        {const name = $derived(playerName.value || common("guest"))}
        <p>{t("join.as", { name })} {entering}</p>
        <button type="button" class="button primary" disabled={joining.running} onclick={joining.run}>
          {t(entering ? "enter" : "join")}
        </button>
        <button type="button" class="button" onclick={() => (newcomer = true)}>{table("people.next")}</button>
      {:else}
        <h2>{t("join.title")}</h2>
        <p>{t("join.text", { count: invitation.members })} {entering}</p>
        {#if clashing}
          <p class="notice warning" role="alert">{t("join.taken", { name: playerName.value })}</p>
        {/if}
        <NameForm label={t("join")} {newcomer} onready={joinUnlessTaken} />
        {#if clashing}
          <button type="button" class="button" disabled={joining.running} onclick={joining.run}>
            {t("join.anyway")}
          </button>
        {/if}
      {/if}
      <OtherPeople
        onchange={() => {
          newcomer = clashing = false;
          read().catch((error) => (failure = error));
        }}
      />
    </section>
  {:else}
    <Pending error={failure} />
  {/if}
</Page>
