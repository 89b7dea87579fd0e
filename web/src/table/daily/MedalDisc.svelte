<!-- @component A medal. Its sign tells it from the others where colour does not. -->
<script lang="ts">
  import { t } from "../../lib/locales";
  import type { Medal } from "../games";

  const SIGNS = { par: "★", gold: "I", silver: "II", bronze: "III" };

  const { medal, size }: { medal: Medal; size: number } = $props();
  const name = $derived(t(`medal.${medal}`));
</script>

<span class={medal} role="img" aria-label={name} title={name} data-sign={SIGNS[medal]} style:--size="{size}px"></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: linear-gradient(135deg, #fff9, #fff0 55%), var(--metal);
    box-shadow: inset 0 0 0 calc(var(--size) / 12) #0003;
    color: #000b;
    font-size: calc(var(--size) * 0.46);
    font-weight: 750;
    line-height: 1;

    &::after {
      content: attr(data-sign);
    }
  }

  .par {
    --metal: #5fdcd0;
  }

  .gold {
    --metal: var(--gold);
  }

  .silver {
    --metal: var(--silver);
  }

  .bronze {
    --metal: var(--bronze);
  }
</style>
