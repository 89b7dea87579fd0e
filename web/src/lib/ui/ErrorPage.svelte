<script lang="ts">
  import { t } from "../locales";
  import Failure from "./Failure.svelte";
  import Page from "./Page.svelte";

  const { error }: { error: unknown } = $props();
</script>

<Page title={t("problem")}><Failure {error} /></Page>
