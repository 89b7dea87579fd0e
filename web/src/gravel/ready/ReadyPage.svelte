<!-- @component Leads a guide from a laptop to a phone that is ready to ride. -->
<script lang="ts">
  import { hasServer, linksAreLocal, publicLink } from "../../lib/api/site.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t as entry } from "../locales/entry";
  import { allRides, type StoredRide } from "../storage/database";
  import { rideTitle } from "../ui/title";
  import Checklist from "./Checklist.svelte";
  import { t } from "./locales";
  import TakeAlong from "./TakeAlong.svelte";

  const phoneGetsHere = $derived(publicLink("/").startsWith("https:") && !linksAreLocal());
  let ride = $state.raw<StoredRide>();

  /** The newest that is still to be ridden. */
  async function findRide() {
    ride = (await allRides()).find(({ status, head }) => status.phase !== "done" && !head.map?.practice);
  }

  attempt(findRide);
</script>

<Page title={entry("title.ready")}>
  <p>{t("intro")}</p>
  <ol class="plain stack">
    <li class="card stack">
      <h2>{t("plan")}</h2>
      <p>{t(hasServer ? "plan.server" : "plan.static")}</p>
      <div class="row">
        {#if hasServer}
          <a class="button" href="#/gravel/maps">{entry("link.maps")}</a>
        {/if}
        <a class="button" href="#/gravel/plan">{entry("link.plan")}</a>
        <a class="button" href="#/gravel/pocket">{entry("title.pocket")}</a>
      </div>
    </li>
    <li class="card stack">
      <h2>{t("file")}</h2>
      {#if ride}
        <p>{t("file.send", { title: rideTitle(ride.head) })}</p>
        <TakeAlong {ride} />
      {:else}
        <p>{t("file.none")}</p>
      {/if}
    </li>
    <li class="card stack">
      <h2>{t("address")}</h2>
      {#if phoneGetsHere}
        <p>{t("address.this")}</p>
        <Share path="/gravel/ready" label={t("address.link")} />
      {:else}
        <p>{t("address.other")}</p>
        <ul class="stack ways">
          <li>{t("address.any")}</li>
          <li>{t(hasServer ? "address.zip" : "address.folder")}</li>
          <li>{t("address.pages")}</li>
          {#if hasServer}
            <li>{t("address.tunnel")}</li>
          {/if}
        </ul>
      {/if}
    </li>
    <li class="card stack">
      <h2>{t("check")}</h2>
      <p>{t("check.text")}</p>
      <Checklist {ride} onride={findRide} />
    </li>
  </ol>
</Page>

<style>
  ol {
    counter-reset: step;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 10px;

    &::before {
      display: grid;
      flex: none;
      place-items: center;
      width: 28px;
      height: 28px;
      border-radius: 50%;
      background: var(--accent);
      color: var(--on-accent);
      font-size: 0.95rem;
      content: counter(step);
    }
  }

  .card {
    counter-increment: step;
  }

  .ways {
    gap: 6px;
    padding-left: 20px;
    list-style: disc;
  }
</style>
