<script lang="ts">
  import type { PageProps } from "../../shell/router.svelte";
  import Failure from "../../shell/ui/Failure.svelte";
  import Screen from "../../shell/ui/Screen.svelte";
  import Spinner from "../../shell/ui/Spinner.svelte";
  import { Answer } from "../answer.svelte";
  import { t } from "../locales";
  import Debrief from "./Debrief.svelte";
  import { finishedRace } from "./finished";

  const { params }: PageProps = $props();
  const race = new Answer(() => finishedRace(params.id ?? ""));
</script>

<Screen title={t("coach")} back="/table/{params.id}">
  {#if race.value}
    <Debrief scene={race.value} />
  {:else if race.error}
    <div><Failure error={race.error} /></div>
  {:else}
    <Spinner />
  {/if}
</Screen>
