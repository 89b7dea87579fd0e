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
  import { addPerson } from "../../table/lobby/people";
  import { t } from "../model/locales";

  const { params }: PageProps = $props();

  async function read() {
    await checkPlayer();
    return request<Schemas["Recovery"]>("POST", `clubs/${params.id}/recovery`, { code: params.code });
  }

  let isAdded = false;
  const recover = new Task(async (name: string, sharing: boolean) => {
    if (sharing && !isAdded) await addPerson(name);
    isAdded ||= sharing;
    if (!playerName.value) await rename(name);
    await requestAsPlayer("POST", `clubs/${params.id}/recover`, { code: params.code });
    navigate(`/club/${params.id}`, { replace: true });
  });
</script>

<Page title={t("recover")}>
  {#await read()}
    <Spinner />
  {:then { club, name, other, stays }}
    <section class="card stack">
      <p>{t("recover.text", { club, name })}</p>
      {#if other}
        <p class={["notice", { warning: !stays }]}>{t(stays ? "recover.stays" : "recover.replaces", { other })}</p>
      {/if}
      <button type="button" class="button primary" disabled={recover.running} onclick={() => recover.run(name, stays)}>
        {t("recover.go", { name })}
      </button>
      {#if other && !stays && other !== name}
        <button type="button" class="button" disabled={recover.running} onclick={() => recover.run(name, true)}>
          {t("recover.share", { other })}
        </button>
      {/if}
    </section>
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
