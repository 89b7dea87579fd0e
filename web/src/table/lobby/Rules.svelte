<!-- @component Every rule of a table, in a few words each. -->
<script lang="ts">
  import type { BoardUi } from "../board-ui";
  import { t } from "../locales";
  import { clockRule } from "../time";
  import type { Offer } from "../types";

  const { offer, ui }: { offer: Offer; ui: BoardUi } = $props();
  const rules = $derived([
    ...ui.rules(offer.options, offer.seats.length),
    clockRule(offer.clock),
    ...(offer.watchable ? [t("watchable")] : []),
  ]);
</script>

<ul class="plain row" style:gap="4px" aria-label={t("rules")}>
  {#each rules as rule, index (index)}
    <li class="chip">{rule}</li>
  {/each}
</ul>
