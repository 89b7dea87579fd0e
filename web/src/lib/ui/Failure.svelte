<!-- @component Why a page cannot be shown, and the ways on. -->
<script lang="ts">
  import { t } from "../locales";
  import { errorText } from "./toasts.svelte";

  const { error }: { error: unknown } = $props();
</script>

<div class="card stack">
  <p role="alert">{errorText(error)}</p>
  <div class="row">
    <a class="button primary" href="#/">{t("home")}</a>
    <button type="button" class="button" onclick={() => location.reload()}>{t("retry")}</button>
  </div>
</div>
