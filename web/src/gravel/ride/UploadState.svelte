<!-- @component Whether the server has the ride. -->
<script lang="ts">
  import { hasServer } from "../../lib/api/site.svelte";
  import { t } from "../locales";
  import { refusalText } from "../storage/refusal";
  import { uploads } from "../storage/upload.svelte";
  import type { Session } from "./session.svelte";

  const { session }: { session: Session } = $props();
  const { uploaded, refused } = $derived(uploads.get(session.ride.id) ?? session.ride);
</script>

<p class="muted small" role="status">
  {#if !hasServer}
    {t("upload.none")}
  {:else if refused}
    {t("upload.none")}
    {refusalText(refused)}
  {:else}
    {t(uploaded === session.view.n ? "upload.done" : "upload.waiting")}
  {/if}
</p>
