<!-- @component A character's face. It fills its box, and stands still for those who ask for less motion. -->
<script lang="ts">
  import { type Character, nameOf } from "./cast";
  import { EXPRESSIONS, TALKING_MOUTH } from "./expressions";
  import { t } from "./locales";
  import { LOOKS } from "./looks";
  import Shapes from "./Shapes.svelte";
  import type { Mood } from "./talk";

  interface Props {
    character: Character;
    mood?: Mood;
    speaking?: boolean;
  }

  const { character, mood = "calm", speaking = false }: Props = $props();
  const id = $props.id();
  const look = $derived(LOOKS[character]);
  const expression = $derived(EXPRESSIONS[mood]);
  const size = $derived(look.eyes.size);
  const lids = $derived(Math.max(0, Math.min(0.6, look.eyes.lids + expression.lids)));
  // So that a row of faces does not blink as one.
  const offset = `${-5 * Math.random()}s`;
</script>

<svg viewBox="0 0 120 120" role="img" aria-label="{nameOf(character)}, {t(`mood.${mood}`)}" style:--offset={offset}>
  <clipPath {id}><circle r={size} /></clipPath>
  <g class={["head", look.idle, mood]}>
    <Shapes shapes={look.body} />
    {#each expression.brows as [tilt, lift], index (index)}
      {const side = $derived(index ? 1 : -1)}
      <g transform="translate({60 + side * look.eyes.gap} {look.eyes.y})">
        <g class="eye" clip-path="url(#{id})">
          <circle r={size} fill="#fff" />
          <g class="eased" style:translate="{expression.gaze[0] * size}px {expression.gaze[1] * size}px">
            <circle r={size * 0.62} fill={look.eyes.iris ?? look.ink} />
            <circle r={size * 0.36} fill={look.ink} />
            <circle cx={size * 0.22} cy={size * -0.24} r={size * 0.19} fill="#fff" />
          </g>
          <path class="eased" d="M-12 {-size}h24v-24h-24z" fill={look.skin} style:translate="0 {2 * size * lids}px" />
        </g>
        <path
          class="eased"
          d="M-7 1Q0-2 7 1"
          fill="none"
          stroke={look.ink}
          stroke-width={look.brows}
          style:translate="0 {-size - 5 - lift}px"
          style:rotate="{-side * tilt}deg"
        />
      </g>
    {/each}
    <g transform="translate(60 {look.mouth.y}) scale({look.mouth.size})" stroke={look.ink} stroke-width="3">
      <g class={{ speaking }}>
        <path d={speaking ? TALKING_MOUTH : expression.mouth} fill={speaking || expression.open ? look.ink : "none"} />
        {#if speaking || expression.open}
          <ellipse cy="7.5" rx="4.5" ry="2.5" fill="#ff7b8a" stroke="none" />
        {/if}
      </g>
    </g>
    <Shapes shapes={look.accessories ?? []} />
  </g>
  <Shapes shapes={expression.sign ? [expression.sign] : []} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .head {
    transform-origin: 60px 110px;
  }

  @media (prefers-reduced-motion: no-preference) {
    .eased {
      transition:
        translate 0.3s,
        rotate 0.3s;
    }

    .eye {
      animation: blink 5s var(--offset) infinite;
    }

    .speaking {
      animation: talk 0.16s infinite alternate;
    }

    .breathe {
      animation: breathe 2.6s var(--offset) ease-in-out infinite alternate;
    }

    .bounce {
      animation: breathe 0.9s var(--offset) ease-in-out infinite alternate;
    }

    .float {
      animation: float 2s var(--offset) ease-in-out infinite alternate;
    }

    .jitter {
      animation: shake 1.1s var(--offset) ease-in-out infinite alternate;
    }

    .glad {
      animation: float 0.25s ease-out 8 alternate;
    }

    .annoyed {
      animation: shake 0.09s 10 alternate;
    }
  }

  @keyframes blink {
    96% {
      scale: 1 1;
    }
    98% {
      scale: 1 0.08;
    }
  }

  @keyframes talk {
    to {
      scale: 0.85 0.3;
    }
  }

  @keyframes breathe {
    to {
      scale: 1.025 0.97;
    }
  }

  @keyframes float {
    to {
      translate: 0 -4px;
    }
  }

  @keyframes shake {
    from {
      rotate: -2deg;
    }
    to {
      rotate: 2deg;
    }
  }
</style>
