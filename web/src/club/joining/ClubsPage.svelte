<!-- @component One's clubs, and founding another. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { request, token } from "../../lib/api/http";
  import type { Schemas } from "../../lib/api/schemas";
  import { Draft } from "../../lib/draft.svelte";
  import { t as common } from "../../lib/locales";
  import { Resource } from "../../lib/resource.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import NameForm from "../../table/lobby/NameForm.svelte";
  import { t } from "../model/locales";
  import LinkCard from "../parts/LinkCard.svelte";

  const name = new Draft("club.name", "");
  const clubs = new Resource(
    async (signal) => (token.value ? request<Schemas["ClubSummary"][]>("GET", "clubs", undefined, signal) : []),
    { keep: true },
  );

  async function found() {
    const { id } = await request<Schemas["ClubLink"]>("POST", "clubs", { name: name.value });
    name.forget();
    navigate(`/club/${id}`);
  }
</script>

<Page title={common("clubs")}>
  {#if clubs.value}
    {#each clubs.value as club (club.id)}
      <LinkCard path="/club/{club.id}" icon={Trophy} title={club.name} detail={club.organiser ? t("organiser") : ""} />
    {:else}
      <p>{t("clubs.none")}</p>
    {/each}
  {:else}
    <Pending error={clubs.error} />
  {/if}
  <section class="card stack">
    <h2>{t("clubs.found")}</h2>
    <NameForm label={t("clubs.found")} onready={found}>
      <label class="field">
        <span>{t("club.name")}</span>
        <input class="input" required pattern=".*\S.*" maxlength="80" bind:value={name.value}>
      </label>
    </NameForm>
  </section>
  <p class="muted small">{t("clubs.join")}</p>
</Page>
