<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import { t } from "../locales/pages";
  import { PAPERS } from "../model/generated";
  import type { PaperName } from "../model/paper";

  const { value = "square", onchange }: { value?: PaperName; onchange(paper: PaperName): void } = $props();
</script>

<Segmented
  label={t("paper")}
  options={PAPERS.map((value) => ({ value, label: t(`paper.${value}`) }))}
  {value}
  {onchange}
/>
