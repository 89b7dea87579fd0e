<!-- @component The link that the server prints when it starts: whoever opens it is its operator. -->
<script lang="ts">
  import { requestAsPlayer } from "../../lib/api/identity.svelte";
  import { askServer } from "../../lib/api/site.svelte";
  import { navigate, type PageProps } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";

  const { params }: PageProps = $props();

  async function claim() {
    await requestAsPlayer("POST", "players/me/operator", { code: params.key });
    await askServer();
    navigate("/", { replace: true });
  }

  const claiming = claim();
</script>

{#await claiming}
  <Spinner />
{:catch error}
  <ErrorPage {error} />
{/await}
