<!-- @component An invitation, or an offer from the lobby. Opening it takes no seat: messengers open links by themselves. -->
<script lang="ts">
  import { ApiError, request } from "../../lib/api/http";
  import { checkPlayer } from "../../lib/api/identity.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import type { GamesPageProps } from "../games";
  import { t } from "../locales";
  import type { Offer } from "../types";
  import NameForm from "./NameForm.svelte";
  import OfferCard from "./OfferCard.svelte";

  const { params, games }: GamesPageProps = $props();
  const goToTable = () => navigate(`/table/${params.id}`, { replace: true });

  async function read() {
    await checkPlayer();
    const offer = await request<Offer>("POST", `tables/${params.id}/invitation`, { invite: params.code });
    if (!offer.host && offer.seats.some((seat) => seat.mine)) goToTable();
    return offer;
  }

  async function join() {
    await request("POST", `tables/${params.id}/join`, { invite: params.code });
    goToTable();
  }

  const reading = read();
  let heading = $state<"join.invitation" | "join.title" | "join.void">("join.invitation");
  reading.then(
    (offer) => {
      if (!offer.host) heading = "join.title";
    },
    (error) => {
      if (error instanceof ApiError && [403, 404, 409].includes(error.status)) heading = "join.void";
    },
  );
</script>

<Page title={t(heading)}>
  {#await reading}
    <Spinner />
  {:then offer}
    <OfferCard {games} {offer}>
      {#if offer.host}
        <p class="notice">{t("join.own")}</p>
        <a class="button primary" href="#/table/{offer.id}">{t("to-table")}</a>
      {:else}
        <NameForm label={t("join")} onready={join} />
      {/if}
    </OfferCard>
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
