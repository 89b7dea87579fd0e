<!-- @component The heights along a way. What lies before `along` is drawn as ridden. -->
<script lang="ts">
  import { t } from "../locales";
  import { height, length } from "./format";
  import { outline, type Profile } from "./profile";

  const WIDTH = 1000;

  const { profile, climb, along = 0 }: { profile: Profile; climb: number; along?: number } = $props();
  const { path, low, high } = $derived(outline(profile, WIDTH, 100));
  const metres = $derived(profile.at(-1)?.[0] || 1);
  const ridden = $derived(Math.max(0, Math.min(100, (100 * along) / metres)));
  const words = $derived({ length: length(metres), climb: height(climb), low: height(low), high: height(high) });
</script>

<div role="img" aria-label={t("profile.words", words)}>
  <svg viewBox="0 0 {WIDTH} 100" preserveAspectRatio="none" aria-hidden="true">
    <path d={path} />
    <path class="ridden" d={path} style:clip-path="inset(0 {100 - ridden}% 0 0)" />
  </svg>
  <p class="figures"><strong>↗ {words.climb}</strong><br>{Math.round(low)}–{Math.round(high)} m</p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  svg {
    flex: 1;
    min-width: 0;
    height: var(--profile-height, 64px);
  }

  path {
    fill: light-dark(#8fa6ee, #5873c4);
  }

  .ridden {
    fill: light-dark(#e8490f, #ff7a45);
  }

  p {
    font-size: 0.75rem;
    line-height: 1.15;
    text-align: end;
    white-space: nowrap;
  }

  strong {
    font-size: 0.95rem;
  }
</style>
