<script lang="ts">
  import { games } from "../games";
  import { t } from "../locales";
  import { language } from "./i18n";
  import { currentAddress, match, type Routes } from "./router.svelte";
  import { shellRoutes } from "./routes";
  import { isDark } from "./theme.svelte";
  import Failure from "./ui/Failure.svelte";
  import Page from "./ui/Page.svelte";
  import Spinner from "./ui/Spinner.svelte";
  import Toasts from "./ui/Toasts.svelte";
  import { reloadIfOutdated } from "./update";

  const routes: Routes = Object.assign({}, shellRoutes, ...games.map((game) => game.routes));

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

  $effect(() => {
    if (page) scrollTo(0, 0);
  });
</script>

{#key page}
  {#if page}
    {#await page.loading}
      <Spinner />
    {:then { default: Content }}
      <Content params={page.params} query={page.query} />
    {:catch}
      <Page title={t("problem")}><Failure error={t("page.unloadable")} /></Page>
    {/await}
  {:else}
    <Page title={t("problem")}><Failure error={t("page.missing")} /></Page>
  {/if}
{/key}
<Toasts />
