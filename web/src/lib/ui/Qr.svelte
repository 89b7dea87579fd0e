<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../locales";

  const { text }: { text: string } = $props();
  const code = $derived(encode(text, { border: 3 }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t("qr")} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  svg {
    align-self: center;
    width: min(100%, var(--qr-size, 200px));
    border-radius: var(--radius-small);
    background: #fff;
    fill: #000;
  }
</style>
