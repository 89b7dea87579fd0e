<!-- @component The way into a time trial, for one person after the other where they share a device. -->
<script lang="ts">
  import { playerName } from "../../lib/api/identity.svelte";
  import { t as common } from "../../lib/locales";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import NameForm from "./NameForm.svelte";
  import OtherPeople from "./OtherPeople.svelte";

  interface Props {
    /** Whether the device's player is in the ranking. Another name typed over theirs would take their result. */
    ranked: boolean;
    newcomer: boolean;
    onenter(): unknown;
  }

  let { ranked, newcomer = $bindable(), onenter }: Props = $props();
  const enter = new Task(() => onenter());
</script>

<p>{t("trial.text")}</p>
{#if ranked && !newcomer}
  <p><b>{t("trial.as", { name: playerName.value || common("guest") })}</b></p>
  <button type="button" class="button primary" disabled={enter.running} onclick={enter.run}>{t("trial.start")}</button>
{:else}
  <NameForm label={t("trial.start")} {newcomer} onready={onenter} />
{/if}
{#if newcomer}
  <button type="button" class="button" onclick={() => (newcomer = false)}>{common("cancel")}</button>
{:else if ranked || playerName.value}
  <button type="button" class="button" onclick={() => (newcomer = true)}>{t("people.next")}</button>
{/if}
<OtherPeople onchange={() => (newcomer = false)} />
