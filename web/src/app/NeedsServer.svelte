<script lang="ts">
  import { t } from "../lib/locales";
  import ErrorPage from "../lib/ui/ErrorPage.svelte";
</script>

<ErrorPage error={t("error.needs-server")} />
