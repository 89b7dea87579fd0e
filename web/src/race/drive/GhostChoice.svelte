<script lang="ts">
  import Segmented from "../../shell/ui/Segmented.svelte";
  import { t } from "../locales";
  import type { Options } from "../types";
  import { bestDrive, courseKey } from "./bests";
  import { chosenGhost } from "./settings";

  const { options }: { options: Options } = $props();
  const GHOSTS = ["optimum", "best", "none"] as const;
  const best = $derived(bestDrive(courseKey(options)));
</script>

<div class="field">
  <span>{t("ghost.choose")}</span>
  <Segmented
    label={t("ghost.choose")}
    options={GHOSTS.map((value) => ({ value, label: t(`ghost.${value}`) }))}
    bind:value={chosenGhost.value}
  />
  <p class="small muted">{best ? t("ghost.your-best", { count: best.length - 1 }) : t("ghost.no-best")}</p>
</div>
