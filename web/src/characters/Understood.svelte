<!-- @component Under a person's message: what the characters took it to mean. -->
<script lang="ts">
  import type { Schemas } from "../lib/api/schemas";
  import { t as common } from "../lib/locales";
  import type { Colour } from "../lib/ui/colours";
  import { t } from "./locales";

  const { understood }: { understood: Schemas["Understood"] } = $props();
  const meaning = $derived(
    understood.target && understood.intent !== "other"
      ? t(`intent.${understood.intent}.target`, { colour: common(`colour.${understood.target as Colour}`) })
      : t(`intent.${understood.intent}`),
  );
</script>

<p class="muted">
  {#if understood.target}
    <span style:background="var(--{understood.target})"></span>
  {/if}
  {t("understood", { meaning })}
</p>

<style>
  p {
    font-size: 0.78rem;
  }

  span {
    display: inline-block;
    width: 8px;
    height: 8px;
    border-radius: 50%;
  }
</style>
