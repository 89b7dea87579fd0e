<!-- @component The link by which a member gets their place back on a new device. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { checkPlayer, playerName, rename, requestAsPlayer } from "../../lib/api/identity.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { navigate, type PageProps } from "../../lib/router.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../model/locales";

  const { params }: PageProps = $props();

  async function read() {
    await checkPlayer();
    return request<Schemas["Recovery"]>("POST", `clubs/${params.id}/recovery`, { code: params.code });
  }

  const recover = new Task(async (name: string) => {
    if (!playerName.value) await rename(name);
    await requestAsPlayer("POST", `clubs/${params.id}/recover`, { code: params.code });
    navigate(`/club/${params.id}`, { replace: true });
  });
</script>

<Page title={t("recover")}>
  {#await read()}
    <Spinner />
  {:then { club, name }}
    <section class="card stack">
      <p>{t("recover.text", { club, name })}</p>
      <button type="button" class="button primary" disabled={recover.running} onclick={() => recover.run(name)}>
        {t("recover.go", { name })}
      </button>
    </section>
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
