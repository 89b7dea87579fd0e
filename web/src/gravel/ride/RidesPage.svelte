<script lang="ts">
  import Trash2 from "@lucide/svelte/icons/trash-2";
  import { navigate } from "../../lib/router.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { toast } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import type { RideKeys } from "../storage/database";
  import { date } from "../ui/format";
  import DeleteRide from "./DeleteRide.svelte";
  import { savedRides } from "./saved";

  let listing = $state(savedRides());
  let removing = $state.raw<RideKeys | null>(null);
  let link = $state("");

  function openLink(event: SubmitEvent) {
    event.preventDefault();
    const path = link.match(/#(\/gravel\/(?:lead|follow)\/\S+)/)?.[1];
    if (path) navigate(path);
    else toast(t("rides.link.wrong"), "error");
  }
</script>

<Page title={entry("link.rides")}>
  {#await listing}
    <Spinner />
  {:then rides}
    <ul class="plain stack">
      {#each rides as ride (ride.path)}
        <li class="card row">
          <a class="grow" href="#{ride.path}">
            <strong>{ride.title}</strong>
            <span class="muted small">{date(ride.updated)} · {ride.detail}</span>
          </a>
          <IconButton
            icon={Trash2}
            size={18}
            label={t("delete.named", { name: ride.title })}
            quiet
            onclick={() => (removing = ride.keys)}
          />
        </li>
      {:else}
        <li class="muted">{t("rides.none")}</li>
      {/each}
    </ul>
  {:catch error}
    <Failure {error} />
  {/await}
  <div class="row">
    <a class="button primary" href="#/gravel/plan">{entry("link.plan")}</a>
    <a class="button" href="#/gravel/pocket">{entry("title.pocket")}</a>
    <a class="button" href="#/gravel/explored">{t("explored.title")}</a>
    <a class="button" href="#/gravel/file">{t("rides.open")}</a>
    <a class="button" href="#/gravel/ready">{entry("title.ready")}</a>
  </div>
  <!-- An installed app on an iPhone has no address bar, and links open beside it. -->
  <form class="row" onsubmit={openLink}>
    <input class="input grow" aria-label={t("rides.link")} placeholder={t("rides.link")} required bind:value={link}>
    <button type="submit" class="button">{t("rides.link.open")}</button>
  </form>
</Page>

{#if removing}
  <DeleteRide ride={removing} onclose={() => (removing = null)} ondeleted={() => (listing = savedRides())} />
{/if}

<style>
  li a {
    display: grid;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
