<!-- @component How the board is shown and handled on this device, with a key to its marks, pieces and keys. -->
<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { preferences, type Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { INVENTOR_VALUES, KINDS, type Rule, VALUES } from "../model/types";
  import Marble from "./Marble.svelte";
  import MarkLegend from "./MarkLegend.svelte";

  const LAYOUTS = ["star", "layers", "both"] as const;
  const KEYS = ["pieces", "targets", "enter", "arrows", "layers", "camera", "escape"] as const;

  const { viewpoint, rules, onclose }: { viewpoint: Viewpoint; rules: Rule[]; onclose(): void } = $props();
  const values = $derived(rules.includes("inventor") ? INVENTOR_VALUES : VALUES);
</script>

<Dialog title={t("more.title")} {onclose}>
  {#if viewpoint.webgl}
    <Segmented
      label={t("layout")}
      options={LAYOUTS.map((value) => ({ value, label: t(`layout.${value}`) }))}
      value={viewpoint.layout}
      onchange={(layout) => viewpoint.choose(layout)}
    />
  {:else}
    <p class="notice small">{t("layout.no-webgl")}</p>
  {/if}
  <Switch label={t("symbols")} bind:checked={preferences.symbols.value} />
  <Switch label={t("confirm")} hint={t("confirm.hint")} bind:checked={preferences.confirm.value} />
  <p class="muted small">{t("gestures")}</p>
  <div>
    <details>
      <summary>{t("legend.pieces")}</summary>
      <p class="muted small material">{t("legend.material")}</p>
      <ul class="plain stack small" style:--gap="8px">
        {#each KINDS as kind (kind)}
          <li class="row nowrap" style:gap="10px">
            <Marble {kind} colour="blue" size={32} />
            <span class="grow"><b>{t(`kind.${kind}`)}</b> {t(`gait.${kind}`)}</span>
            {#if values[kind]}
              <span class="muted figures">{t("legend.value", { count: values[kind] })}</span>
            {/if}
          </li>
        {/each}
      </ul>
    </details>
    <details>
      <summary>{t("legend.marks")}</summary>
      <MarkLegend />
    </details>
    <details>
      <summary>{t("legend.keys")}</summary>
      <ul class="plain stack small" style:--gap="8px">
        {#each KEYS as key (key)}
          <li>{t(`key.${key}`)}</li>
        {/each}
      </ul>
    </details>
  </div>
</Dialog>

<style>
  .material {
    margin-bottom: 10px;
  }
</style>
