<!-- @component Every rule of a table or a time trial, in a few words each. -->
<script lang="ts">
  import type { BoardUi } from "../board-ui";
  import { t } from "../locales";
  import { clockRule } from "../time";
  import type { Offer } from "../types";

  const { offer, ui }: { offer: Offer | Pick<Offer, "options">; ui: BoardUi } = $props();
  const rules = $derived(
    "seats" in offer
      ? [
          ...ui.rules(offer.options, offer.seats.length),
          clockRule(offer.clock),
          ...(offer.watchable ? [t("watchable")] : []),
        ]
      : ui.rules(offer.options, 1),
  );
</script>

<ul class="plain row" style:gap="4px" aria-label={t("rules")}>
  {#each rules as rule, index (index)}
    <li class="chip">{rule}</li>
  {/each}
</ul>
