<!-- @component The guide's corrections. They keep their places, so that a thumb finds them blind. -->
<script lang="ts">
  import Building2 from "@lucide/svelte/icons/building-2";
  import Construction from "@lucide/svelte/icons/construction";
  import House from "@lucide/svelte/icons/house";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Trees from "@lucide/svelte/icons/trees";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import Users from "@lucide/svelte/icons/users";
  import Wrench from "@lucide/svelte/icons/wrench";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { countedSinceTap } from "../model/log";
  import type { Action } from "../model/types";
  import { length } from "../ui/format";
  import BlockedDialog from "./BlockedDialog.svelte";
  import GroupDialog from "./GroupDialog.svelte";
  import type { Session } from "./session.svelte";

  /** `located` is whether the GPS knows where on its way the group is. */
  const { session, located }: { session: Session; located: boolean } = $props();
  const view = $derived(session.view);
  let open = $state<"blocked" | "group" | "undo" | null>(null);

  const metres = $derived(view.pocket ? {} : { metres: session.along });
  const needsPlace = $derived(
    !view.pocket && (view.phase === "direction" || session.behind > 0 || (!located && view.leg.length > 1)),
  );
  const buttons: { label: string; Icon: typeof Plus; action: Action }[] = $derived([
    { label: t("hand.blocked"), Icon: Construction, action: { type: "blocked", ...metres } },
    { label: t("hand.fewer"), Icon: Minus, action: { type: "recount", to_go: -1 } },
    { label: t("hand.more"), Icon: Plus, action: { type: "recount", to_go: 1 } },
    view.in_town
      ? { label: t("hand.out-of-town"), Icon: Trees, action: { type: "town", inside: false } }
      : { label: t("hand.in-town"), Icon: Building2, action: { type: "town", inside: true } },
    { label: t("hand.undo"), Icon: Undo2, action: { type: "undo" } },
    { label: t("hand.pause"), Icon: Wrench, action: { type: "pause" } },
    { label: t("hand.home"), Icon: House, action: { type: "home", ...metres } },
  ]);

  const possible = (action: Action) =>
    session.can(action.type) && !(action.type === "recount" && view.to_go + action.to_go < 0);

  function tap(action: Action) {
    if (action.type === "blocked" && needsPlace) open = "blocked";
    else if (action.type === "undo" && countedSinceTap(session.entries)) open = "undo";
    else void attempt(() => session.act(action));
  }
</script>

<fieldset aria-label={t("hand.title")}>
  {#each buttons as { label, Icon, action }, index (index)}
    <button type="button" class="glove" disabled={!possible(action)} onclick={() => tap(action)}>
      <Icon size={22} strokeWidth={2.4} />{label}
    </button>
  {/each}
  <button type="button" class="glove" onclick={() => (open = "group")}>
    <Users size={22} strokeWidth={2.4} />{t("group.title")}
  </button>
</fieldset>

{#if open === "blocked"}
  <BlockedDialog {session} onclose={() => (open = null)} />
{:else if open === "undo"}
  <Confirm
    title={t("hand.undo")}
    text={t("hand.undo.text", { length: length(countedSinceTap(session.entries)) })}
    onconfirm={() => session.act({ type: "undo" })}
    onclose={() => (open = null)}
  />
{:else if open === "group"}
  <GroupDialog {session} onclose={() => (open = null)} />
{/if}

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    min-width: 0;
  }

  fieldset > .glove {
    flex-direction: column;
    gap: 2px;
    padding: 2px 0;
    font-size: min(0.78rem, 3.6vw);
    letter-spacing: -0.02em;
  }
</style>
