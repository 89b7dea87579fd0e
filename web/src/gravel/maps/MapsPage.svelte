<!-- @component The server's maps, and for those who may: adding, updating and removing them. -->
<script lang="ts">
  import MapPinned from "@lucide/svelte/icons/map-pinned";
  import { ApiError, request } from "../../lib/api/http";
  import { ensurePlayer } from "../../lib/api/identity.svelte";
  import { askServer } from "../../lib/api/site.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { errorText, toast } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import { PRACTICE } from "../model/types";
  import Progress from "../ui/Progress.svelte";
  import MapCard from "./MapCard.svelte";
  import { type AddedMap, listServed, mapPath, withProgress } from "./served";

  let maps = $state.raw<AddedMap[]>([]);
  let work = $state<{ label: string; share: number } | null>(null);
  let failure = $state.raw<unknown>(null);
  let unnamed = $state.raw<File | null>(null);
  let newName = $state("");
  let removing = $state<string | null>(null);

  async function load(): Promise<boolean> {
    await ensurePlayer();
    maps = await listServed();
    return (await askServer()).may_add_maps;
  }

  /** `wanted` is the name for a new map, where its file's name is taken. */
  async function run(method: string, path: string, name: string, file?: File, wanted?: string) {
    const label = t("maps.importing", { name });
    [work, failure, unnamed] = [{ label, share: 0 }, null, null];
    try {
      const query = file ? `?${new URLSearchParams({ file: file.name, ...(wanted && { name: wanted }) })}` : "";
      const added = await withProgress<AddedMap>(method, path + query, file, (share) => (work = { label, share }));
      maps = await listServed();
      const tiles = path.endsWith("/elevation") && added.missing_tiles?.join(", ");
      toast(tiles ? t("heights.missing", { tiles }) : t("maps.ready", { name: added.name }));
    } catch (error) {
      failure = error;
      const isAboutName =
        error instanceof ApiError && (error.code === "gravel-map-exists" || error.params.field === "name");
      if (file && method === "POST" && isAboutName) unnamed = file;
    }
    work = null;
  }

  function addNamed(event: SubmitEvent) {
    event.preventDefault();
    if (unnamed) void run("POST", "gravel/maps", newName, unnamed, newName);
  }

  async function remove(name: string) {
    await request("DELETE", mapPath(name));
    maps = await listServed();
  }
</script>

<Page title={entry("link.maps")}>
  {#await load()}
    <Spinner />
  {:then mayAdd}
    <section class="card stack">
      <h2>{t("maps.add")}</h2>
      {#if !mayAdd}
        <p>{t("maps.forbidden")}</p>
      {:else if work}
        <Progress {...work} />
      {:else}
        <p>{t("maps.add.text")}</p>
        <div class="row">
          <a class="button primary" href="#/gravel/maps/fetch"><MapPinned size={18} />{t("maps.fetch")}</a>
          <FileButton label={t("maps.file")} onfile={(file) => run("POST", "gravel/maps", file.name, file)} />
        </div>
        <p class="muted small">{t("maps.file.kinds")}</p>
      {/if}
      {#if failure}
        <p class="notice warning" role="alert">{errorText(failure)}</p>
      {/if}
      {#if unnamed}
        <form class="stack" onsubmit={addNamed}>
          <label class="field">
            <span>{t("maps.other-name")}</span>
            <input class="input" maxlength="80" required bind:value={newName}>
          </label>
          <button type="submit" class="button primary">{t("maps.add")}</button>
        </form>
      {/if}
    </section>
    {#each maps as map (map.name)}
      <MapCard
        {map}
        editable={mayAdd && map.yours && !work}
        onupdate={(file) => run("PUT", mapPath(map.name), map.name, file)}
        onelevation={(tile) => run("PUT", `${mapPath(map.name)}/elevation`, map.name, tile)}
        onremove={() => (removing = map.name)}
      />
    {/each}
    <section class="card stack">
      <h2>{t("map.practice")}</h2>
      <p class="muted small">{t("map.practice.text")}</p>
      <div class="row"><a class="button" href="#/gravel/plan?map={PRACTICE}">{entry("link.plan")}</a></div>
    </section>
  {:catch error}
    <Failure {error} />
  {/await}
</Page>

{#if removing}
  {const name = $derived(removing)}
  <Confirm
    title={t("maps.remove")}
    text={t("maps.remove.text", { name })}
    onconfirm={() => remove(name)}
    onclose={() => (removing = null)}
  />
{/if}
