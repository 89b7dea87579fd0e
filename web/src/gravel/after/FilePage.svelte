<!-- @component Opens a ride file, or tells a ride from its save file's effects alone, with no map and no server. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { fromBase64 } from "../../lib/bytes";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import type { RideRecord, Story } from "../model/types";
  import { openRideFile } from "../ready/ride-file";
  import { currentRules, Python } from "../rules/python";
  import { offerFile, type RouteFormat } from "../ui/files";
  import RideStory from "./RideStory.svelte";

  let python: Python | undefined;
  let isLeft = false;
  let busy = $state(false);
  let opened = $state.raw<{ record: RideRecord; story: Story; file(format: RouteFormat): Promise<string> } | null>(
    null,
  );

  async function open(file: File) {
    busy = true;
    try {
      const record = await openRideFile(file, { show: true });
      if (!record) return;
      const sources = await currentRules();
      if (isLeft) return;
      python ??= new Python(sources, null);
      const rules = python;
      const story = await rules.call<Story>("story", { record });
      const settings = { ...record.settings, zones: record.settings.zones ?? [] };
      opened = {
        record: { ...record, settings },
        story,
        file: (format) => rules.call("export", { part: "ride", format, record }),
      };
    } finally {
      busy = false;
    }
  }

  onDestroy(() => {
    isLeft = true;
    python?.close();
  });
</script>

{#if opened}
  {const { record, story, file } = $derived(opened)}
  <RideStory
    head={record}
    {story}
    tiles={null}
    onexport={async (format) => offerFile(record.settings.name ?? "", format, fromBase64(await file(format)))}
  />
{:else}
  <Page title={t("rides.open")}>
    <p>{t("rides.open.text")}</p>
    <div class="row"><FileButton label={t("rides.open.choose")} onfile={open} /></div>
    {#if busy}
      <Spinner />
    {/if}
  </Page>
{/if}
