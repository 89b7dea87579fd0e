<!-- @component A ride from a save file, told by its effects alone: it needs no map and no server. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { ApiError } from "../../lib/api/http";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import type { RideRecord, Story } from "../model/types";
  import { currentRules, Python } from "../rules/python";
  import { fromBase64, offerFile, type RouteFormat } from "../ui/files";
  import RideStory from "./RideStory.svelte";

  const LARGEST_FILE = 30e6;

  let python: Python | undefined;
  let busy = $state(false);
  let opened = $state.raw<{ record: RideRecord; story: Story; file(format: RouteFormat): Promise<string> } | null>(
    null,
  );

  async function read(file: File): Promise<RideRecord> {
    try {
      if (file.size <= LARGEST_FILE) {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
        return JSON.parse(new TextDecoder(encoding).decode(bytes)) ?? {};
      }
    } catch {
      // It is told below.
    }
    throw new ApiError(t("error.gravel-bad-record"), "gravel-bad-record");
  }

  async function open(file: File) {
    const record = await read(file);
    busy = true;
    try {
      python ??= new Python(await currentRules(), null);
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

  onMount(() => () => python?.close());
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
    <div class="row"><FileButton label={t("rides.open.choose")} accept=".json,application/json" onfile={open} /></div>
    {#if busy}
      <Spinner />
    {/if}
  </Page>
{/if}
