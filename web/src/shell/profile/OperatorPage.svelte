<!-- @component The link that the server prints when it starts: whoever opens it is its operator. -->
<script lang="ts">
  import { t } from "../../locales";
  import { request } from "../api";
  import { ensurePlayer } from "../identity.svelte";
  import { navigate, type PageProps } from "../router.svelte";
  import { askServer } from "../site.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import Spinner from "../ui/Spinner.svelte";

  const { params }: PageProps = $props();

  async function claim() {
    await ensurePlayer();
    await request("POST", "players/me/operator", { code: params.key });
    await askServer();
    navigate("/", { replace: true });
  }

  const claiming = claim();
</script>

{#await claiming}
  <Spinner />
{:catch error}
  <Page title={t("problem")}><Failure {error} /></Page>
{/await}
