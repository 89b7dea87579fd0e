<!-- @component What this device holds: the app itself, how safe its storage is, and the file that carries it elsewhere. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { hasServer } from "../../../lib/api/site.svelte";
  import { newer } from "../../../lib/device/json-file";
  import { askToPersist, offline } from "../../../lib/device/offline.svelte";
  import { formatNumber } from "../../../lib/i18n";
  import { Resource } from "../../../lib/resource.svelte";
  import Confirm from "../../../lib/ui/Confirm.svelte";
  import FileButton from "../../../lib/ui/FileButton.svelte";
  import OfflineStatus from "../../../lib/ui/OfflineStatus.svelte";
  import Spinner from "../../../lib/ui/Spinner.svelte";
  import { Task } from "../../../lib/ui/task.svelte";
  import { toast } from "../../../lib/ui/toasts.svelte";
  import { readDeviceFile, saveDeviceFile } from "./file";
  import { t } from "./locales";
  import { addPlayers, type Players } from "./players";

  let report = $state.raw<string[]>([]);
  let deleting = $state(false);
  let changes = $state(0);

  const space = new Resource(
    () => {
      void [changes, offline.saved];
      // Browsers tell neither without HTTPS.
      return navigator.storage ? Promise.all([navigator.storage.estimate(), navigator.storage.persisted()]) : null;
    },
    { keep: true },
  );

  async function persist() {
    if (!(await askToPersist())) toast(t("data.persist.refused"), "error");
    changes++;
  }

  const exporting = new Task(async () => saveDeviceFile(await (await import("./data")).allData()));

  const importing = new Task(async (file: File) => {
    report = [];
    const [{ addData, canHold }, data] = await Promise.all([import("./data"), readDeviceFile(file)]);
    if (!(await canHold(data))) throw newer(file);
    const { token, name, people, ...values } = data.values;
    const { taken, copies } = await addData({ ...data, values });
    const strangers = await addPlayers({ token, name, people } as Players);
    report = [
      taken ? t("data.imported", { count: taken }) : t("data.imported.none"),
      ...(copies ? [t("data.copies", { count: copies })] : []),
      ...(strangers ? [t("data.strangers")] : []),
    ];
    void askToPersist().then(() => changes++);
  });

  async function deleteAll() {
    await (await import("./data")).deleteAllData();
    report = [t("data.deleted")];
    changes++;
  }
</script>

<section class="card stack">
  <h2>{t("data.offline")}</h2>
  <p class="muted small">{t("data.offline.text")}</p>
  <OfflineStatus />
</section>

<section class="card stack">
  <h2>{t("data")}</h2>
  <p class="muted small">{t("data.text")}</p>
  <div class="row small">
    <button type="button" class="button" disabled={exporting.running} onclick={exporting.run}>
      <Download size={18} />{t("data.export")}
    </button>
    <FileButton label={t("data.import")} onfile={importing.run} />
    {#if !hasServer}
      <button type="button" class="button danger" onclick={() => (deleting = true)}>{t("data.delete")}</button>
    {/if}
  </div>
  {#if exporting.running || importing.running}
    <Spinner />
  {:else if report.length}
    <p class="notice" role="status">{report.join(" ")}</p>
  {/if}
  {#if space.value}
    {const [{ usage = 0 }, persisted] = $derived(space.value)}
    <p class="muted small">
      {t("data.usage", { megabytes: formatNumber(Math.ceil(usage / 1e6)) })}
      {t(persisted ? "data.persisted" : "data.evictable")}
    </p>
    {#if !persisted}
      <div class="row small"><button type="button" class="button" onclick={persist}>{t("data.persist")}</button></div>
    {/if}
  {/if}
</section>

{#if deleting}
  <Confirm
    title={t("data.delete")}
    text={t("data.delete.text")}
    onconfirm={deleteAll}
    onclose={() => (deleting = false)}
  />
{/if}
