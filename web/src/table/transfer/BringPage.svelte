<!-- @component Opens the game that a static site has put into this page's address. -->
<script lang="ts">
  import { LARGEST_SAVE_FILE } from "../../lib/backend/backend";
  import { unpack } from "../../lib/packing";
  import type { PageProps } from "../../lib/router.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "./locales";
  import { arrive } from "./take";

  const { params }: PageProps = $props();

  // It takes a tap, or any link could put games into a person's list.
  const open = new Task(async () => {
    const file = await unpack(params.game ?? "", LARGEST_SAVE_FILE).catch(() => null);
    if (!file) throw new Error(t("link.broken"));
    await arrive(file);
  });
</script>

<Page title={t("bring")}>
  <div class="card stack">
    <p>{t("bring.text")}</p>
    <button type="button" class="button primary" disabled={open.running} onclick={open.run}>{t("bring.open")}</button>
  </div>
</Page>
