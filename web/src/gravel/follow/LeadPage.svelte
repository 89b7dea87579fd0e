<!-- @component Takes a ride over from another device: from the desk at which it was planned, or from a flat phone. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { randomKey } from "../../lib/bytes";
  import type { PageProps } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { servedPack } from "../maps/served";
  import type { RideRecord } from "../model/types";
  import { beginRide, continueRide } from "../plan/create";
  import { readRide } from "../storage/database";
  import { rideTitle } from "../ui/title";
  import InvitationCard from "./InvitationCard.svelte";
  import { invitationOf } from "./invitation";

  interface Uploaded {
    record: RideRecord;
    map: string | null;
    meets: number | null;
  }

  const { params, query }: PageProps = $props();
  const keys = $derived({
    id: params.id ?? "",
    code: query.get("code") ?? "",
    secret: query.get("secret") ?? randomKey(),
  });
  let busy = $state(false);

  const fetchRide = () =>
    request<Uploaded>("POST", `gravel/rides/${encodeURIComponent(keys.id)}/record`, { code: keys.code });

  async function lead() {
    busy = true;
    await attempt(async () => {
      const { record, map, meets } = await fetchRide();
      const setup = { mapPack: map ? { map, pack: servedPack(map, record.settings) } : null, meets, keys };
      await (record.entries.length ? continueRide(record, setup) : beginRide(record.settings, setup));
    });
    busy = false;
  }
</script>

{#await Promise.all([fetchRide(), readRide(keys.id)])}
  <Spinner />
{:then [{ record, meets }, own]}
  <Page title={rideTitle(record)}>
    <div class="card stack">
      <InvitationCard invitation={invitationOf(keys.id, { head: record, meets })} />
      {#if own && own.count > (own.uploaded ?? 0)}
        <p class="notice warning">{t("hand-over.replaces")}</p>
        <a class="button" href="#/gravel/ride/{own.id}">{t("hand-over.keep")}</a>
      {/if}
      <button type="button" class="button primary" disabled={busy} onclick={lead}>
        {t(busy ? "plan.preparing" : "hand-over.lead")}
      </button>
      <a class="button quiet" href="#/gravel/follow/{keys.id}?code={keys.code}">{t("hand-over.follow")}</a>
    </div>
  </Page>
{:catch error}
  <ErrorPage {error} />
{/await}
