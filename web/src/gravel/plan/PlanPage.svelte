<!-- @component Finds the map and the draft that the planner opens on. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import { mapNames, openMap } from "../maps/open";
  import { PRACTICE } from "../model/types";
  import { Draft, liesOn } from "./draft.svelte";
  import Planner from "./Planner.svelte";

  const { query }: PageProps = $props();

  async function open() {
    const [names, draft] = await Promise.all([mapNames(), Draft.open(query.get("ride"))]);
    const usual = names.find((name) => name === draft.map && (draft.model || name !== PRACTICE));
    const map = await openMap(query.get("map") ?? usual ?? (names[0] as string));
    if (map.name !== draft.map)
      Object.assign(draft.settings, { start: null, meeting: null, meeting_name: "", zones: [] });
    if (!liesOn(map, draft.settings)) Object.assign(draft.settings, { start: null, meeting: null, meeting_name: "" });
    if (!map.elevation) draft.settings.climb_m = null;
    draft.map = map.name;
    return { names, draft, map };
  }

  const opening = open();
  onDestroy(() => opening.then(({ map }) => map.close()).catch(() => {}));
</script>

{#await opening}
  <Spinner label={t("plan.opening")} />
{:then opened}
  <Planner {...opened} />
{:catch error}
  <Page title={entry("link.plan")}>
    <Failure {error} />
    {#if error?.code === "unreachable"}
      <p>{t("plan.needs-server")} <a href="#/gravel/rides">{entry("link.rides")}</a></p>
    {/if}
    <p>{t("plan.pocket-instead")} <a href="#/gravel/pocket">{entry("title.pocket")}</a></p>
  </Page>
{/await}
