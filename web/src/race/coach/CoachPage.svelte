<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import { Replay } from "../../table/replay.svelte";
  import { sceneOf } from "../../table/scene";
  import { Session } from "../../table/session.svelte";
  import { t } from "../locales/pages";
  import type { RaceScene } from "../model/types";
  import Debrief from "./Debrief.svelte";

  const { params }: PageProps = $props();

  const race = new Resource(async () => {
    const session = await Session.open(params.id ?? "");
    if (session.view.game !== "race" || !session.view.result) throw new Error(t("coach.running"));
    if (session.competing) throw new Error(t("coach.competing"));
    return sceneOf(session, new Replay(session)) as unknown as RaceScene;
  });
</script>

<Screen title={t("coach")} back="/table/{params.id}">
  {#if race.value}
    <Debrief scene={race.value} />
  {:else}
    <Pending error={race.error} />
  {/if}
</Screen>
