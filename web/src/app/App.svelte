<script lang="ts">
  import { untrack } from "svelte";
  import { checkPlayer, notice } from "../lib/api/identity.svelte";
  import { reach } from "../lib/api/reach.svelte";
  import { askServer, hasServer, serverAnswers } from "../lib/api/site.svelte";
  import { reloadIfOutdated } from "../lib/device/update";
  import { language } from "../lib/i18n";
  import { t } from "../lib/locales";
  import { currentAddress, match } from "../lib/router.svelte";
  import { storage } from "../lib/storage/values.svelte";
  import ErrorPage from "../lib/ui/ErrorPage.svelte";
  import Spinner from "../lib/ui/Spinner.svelte";
  import Toasts from "../lib/ui/Toasts.svelte";
  import { isDark } from "../lib/ui/theme.svelte";
  import { toast } from "../lib/ui/toasts.svelte";
  import { unsent } from "../table/daily/unsent";
  import { games } from "./games";
  import { routes } from "./routes";

  const RETRY_MS = 5000;

  const page = $derived.by(() => {
    const { path, query } = currentAddress();
    for (const [pattern, load] of Object.entries(routes)) {
      const params = match(pattern, path);
      if (params) return { loading: load().catch(reloadIfOutdated), params, query };
    }
    return null;
  });

  $effect.pre(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  });

  function followOtherDevices() {
    if (hasServer && !document.hidden) checkPlayer().catch(() => {});
  }

  $effect.pre(() => {
    if (page) untrack(followOtherDevices);
  });

  $effect(() => {
    if (!hasServer || !reach.lost) return;
    const ask = () => document.hidden || askServer().catch(() => {});
    const timer = setInterval(ask, RETRY_MS);
    addEventListener("online", ask);
    return () => {
      clearInterval(timer);
      removeEventListener("online", ask);
    };
  });

  $effect(() => {
    if (!unsent.value.length || !serverAnswers()) return;
    import("../table/daily/results").then(({ sendUnsent }) => sendUnsent()).catch(() => {});
  });

  $effect(() => {
    if (page) scrollTo(0, 0);
  });

  $effect(() => {
    if (!notice.forgotten) return;
    notice.forgotten = false;
    untrack(() => toast(t("forgotten"), "error"));
  });

  $effect(() => {
    if (!storage.full) return;
    storage.full = false;
    untrack(() => toast(t("storage.full"), "error"));
  });
</script>

<svelte:document onvisibilitychange={followOtherDevices} />

{#key page}
  {#if page}
    {#await page.loading}
      <Spinner />
    {:then { default: Content }}
      <Content params={page.params} query={page.query} {games} />
    {:catch}
      <ErrorPage error={t("page.unloadable")} />
    {/await}
  {:else}
    <ErrorPage error={t("page.missing")} />
  {/if}
{/key}
<Toasts />
