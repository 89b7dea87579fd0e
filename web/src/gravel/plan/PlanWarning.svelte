<script lang="ts">
  import { t } from "../locales";
  import type { Plan } from "../model/types";
  import { percent } from "../ui/format";

  const { plan, warning }: { plan: Plan; warning: Plan["warnings"][number] } = $props();
  const shares = $derived({
    stuck: plan.stuck_share,
    laps: plan.repeated_share,
    climb: plan.climb_share,
    "map-edge": plan.edge.share,
  });
</script>

<p class="notice warning small">
  {t(`forecast.${warning}`, { share: percent(shares[warning]) })}
  {warning === "laps" ? t(plan.preset === "explore" ? "forecast.try-start" : "forecast.try-explore") : ""}
</p>
