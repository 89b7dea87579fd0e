<!-- @component For the table's menu. Where a person plays from another device, there is no coach to switch on. -->
<script lang="ts">
  import Switch from "../../lib/ui/Switch.svelte";
  import type { Scene } from "../../table/board-ui";
  import { getTable } from "../../table/frame/context";
  import { t } from "./locales";
  import { coachSwitch } from "./policy";

  const { scene }: { scene: Pick<Scene, "helpAllowed" | "players"> } = $props();
  const { session } = getTable();
  const setting = $derived(coachSwitch(session.view.seats));
</script>

{#if scene.helpAllowed && !session.view.result && scene.players.some((player) => player.mine)}
  <Switch label={t("coach")} hint={t("coach.hint")} bind:checked={setting.value} />
{/if}
