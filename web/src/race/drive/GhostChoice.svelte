<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import { t } from "../locales";
  import type { Options } from "../model/types";
  import { bestDrive, courseKey } from "./bests";
  import { chosenGhost, type Ghost } from "./settings";

  /** Without `helpAllowed`, the optimum would give the answer away. */
  const { options, helpAllowed }: { options: Options; helpAllowed: boolean } = $props();
  const offered = $derived<Ghost[]>(helpAllowed ? ["optimum", "best", "none"] : ["best", "none"]);
  const best = $derived(bestDrive(courseKey(options)));
</script>

<div class="field">
  <span>{t("ghost.choose")}</span>
  <Segmented
    label={t("ghost.choose")}
    options={offered.map((value) => ({ value, label: t(`ghost.${value}`) }))}
    value={offered.includes(chosenGhost.value) ? chosenGhost.value : "best"}
    onchange={(ghost) => (chosenGhost.value = ghost)}
  />
  <p class="small muted">{best ? t("ghost.your-best", { count: best.length - 1 }) : t("ghost.no-best")}</p>
</div>
