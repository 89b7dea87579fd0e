<!-- @component All that the guide needs too seldom for the riding screen. -->
<script lang="ts" module>
  export type Topic =
    | "menu"
    | "budget"
    | "export"
    | "places"
    | "rules"
    | "offline"
    | "file"
    | "invite"
    | "hand-over"
    | "finish"
    | "delete";
</script>

<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Download from "@lucide/svelte/icons/download";
  import Gauge from "@lucide/svelte/icons/gauge";
  import Locate from "@lucide/svelte/icons/locate";
  import MapPin from "@lucide/svelte/icons/map-pin";
  import { hasServer, publicLink } from "../../lib/api/site.svelte";
  import { voicesOnDevice } from "../../lib/device/voices";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { voiceWanted } from "../device/voice";
  import InvitationCard from "../follow/InvitationCard.svelte";
  import { invitationOf, invitationPath, leadingPath } from "../follow/invitation";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import { hasBegun } from "../model/log";
  import TakeAlongDialog from "../ready/TakeAlongDialog.svelte";
  import HowToPlay from "../ui/HowToPlay.svelte";
  import { planningPath } from "../ui/title";
  import BudgetDialog from "./BudgetDialog.svelte";
  import DeleteRide from "./DeleteRide.svelte";
  import ExportDialog from "./ExportDialog.svelte";
  import FinishDialog from "./FinishDialog.svelte";
  import OfflineDialog from "./OfflineDialog.svelte";
  import PlacesDialog from "./PlacesDialog.svelte";
  import type { Session } from "./session.svelte";
  import UploadState from "./UploadState.svelte";

  let {
    session,
    topic = $bindable(),
    onrelocate,
  }: { session: Session; topic: Topic | null; onrelocate(): void } = $props();
  const { ride, view } = $derived(session);
  const onclose = () => (topic = null);

  function throwOnceMore() {
    void attempt(() => session.act({ type: "more" }));
    onclose();
  }

  function relocate() {
    onrelocate();
    onclose();
  }
</script>

{#snippet door(to: Topic, label: string, Icon?: typeof Dices)}
  <button type="button" class="button" onclick={() => (topic = to)}>
    {#if Icon}
      <Icon size={22} />
    {/if}
    {label}
  </button>
{/snippet}

{#if topic === "menu"}
  <Dialog title={t("menu.title")} {onclose}>
    <div class="doors on-the-way">
      {#if session.can("detour")}
        {@render door("places", t("places.title"), MapPin)}
      {/if}
      {#if session.can("budget")}
        {@render door("budget", t("budget.change"), Gauge)}
      {/if}
      {#if session.can("more")}
        <button type="button" class="button" onclick={throwOnceMore}><Dices size={22} />{t("act.more")}</button>
      {/if}
      {#if view.moves > 0 && session.can("stray")}
        <button type="button" class="button" onclick={relocate}><Locate size={22} />{t("menu.relocate")}</button>
      {/if}
      {@render door("export", t("export.title"), Download)}
    </div>
    <Switch
      label={t("menu.voice")}
      hint={voicesOnDevice().length ? undefined : t("menu.voice.none")}
      bind:checked={voiceWanted.value}
    />
    <div class="doors">
      <a class="button" href="#{planningPath(ride)}">{t(hasBegun(session.entries) ? "menu.again" : "menu.replan")}</a>
      {@render door("offline", t("offline.title"))}
      {@render door("file", entry("title.ride-file"))}
      {@render door("invite", t("invite.title"))}
      {#if hasServer}
        {@render door("hand-over", t("hand-over.title"))}
      {/if}
      {@render door("rules", t("rules.title"))}
      {@render door("finish", t("finish.title"))}
      <button type="button" class="button danger" onclick={() => (topic = "delete")}>{t("delete.title")}</button>
    </div>
    <UploadState {session} />
  </Dialog>
{:else if topic === "budget"}
  <BudgetDialog {session} {onclose} />
{:else if topic === "export"}
  <ExportDialog {session} {onclose} />
{:else if topic === "places"}
  <PlacesDialog {session} {onclose} />
{:else if topic === "rules"}
  <Dialog title={t("rules.title")} {onclose}><HowToPlay /></Dialog>
{:else if topic === "offline"}
  <OfflineDialog {ride} {onclose} />
{:else if topic === "file"}
  <TakeAlongDialog {ride} {onclose} />
{:else if topic === "invite"}
  <Dialog title={t("invite.title")} {onclose}>
    <InvitationCard invitation={invitationOf(ride.id, ride)} link={publicLink(invitationPath(ride))} />
    <Share path={invitationPath(ride)} label={t("invite.link")} />
    {#if hasServer}
      <p class="muted small">{t("invite.private")}</p>
    {/if}
  </Dialog>
{:else if topic === "hand-over"}
  <Dialog title={t("hand-over.title")} {onclose}>
    <p>{t("hand-over.text")}</p>
    <Share path={leadingPath(ride)} label={t("hand-over.link")} />
    <UploadState {session} />
  </Dialog>
{:else if topic === "finish" && view.pocket && view.metres > 0}
  <FinishDialog {session} {onclose} />
{:else if topic === "finish"}
  <Confirm
    title={t("finish.title")}
    text={t("finish.text")}
    onconfirm={() => session.act({ type: "finish" })}
    {onclose}
  />
{:else if topic === "delete"}
  <DeleteRide {ride} {onclose} />
{/if}

<style>
  .doors {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    line-height: 1.2;
    text-align: center;
  }

  .on-the-way .button {
    flex-direction: column;
    gap: 2px;
    padding: 8px;
    border: 2px solid var(--ink);
    font-weight: 700;

    &:last-child:nth-child(odd) {
      grid-column: span 2;
    }
  }
</style>
