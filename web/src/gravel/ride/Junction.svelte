<!-- @component The junction as the group sees it, with the faces that choose each arm. -->
<script lang="ts">
  import { t } from "../locales";
  import type { Arm } from "../model/types";
  import { faceRange } from "../ui/format";
  import { fanOut } from "./fan";

  type Drawn = Pick<Arm, "degrees" | "role" | "faces" | "chosen"> & Partial<Arm>;
  const { arms, facingNorth = false }: { arms: Drawn[]; facingNorth?: boolean } = $props();

  const onward = $derived(arms.filter((arm) => arm.role !== "back"));
  const angles = $derived(
    fanOut(
      onward.map((arm) => arm.degrees),
      arms.some((arm) => arm.faces.length > 1) ? 47 : 36,
    ),
  );
  const decided = $derived(arms.some((arm) => arm.chosen));
  const words = $derived(
    onward
      .filter((arm) => arm.role === "option")
      .map((arm) => [arm.turn && t(`turn.${arm.turn}`), arm.name, faceRange(arm.faces)].filter(Boolean).join(" "))
      .join("; "),
  );
  const tip = (degrees: number, length: number) =>
    `translate(${length * Math.sin((degrees * Math.PI) / 180)} ${-length * Math.cos((degrees * Math.PI) / 180)})`;
</script>

<svg viewBox="-112 -104 224 208" role="img" aria-label="{t("ride.junction")}: {words}">
  {#if facingNorth}
    <path class="you" d="M-98-98l7 18-7-4-7 4z" />
    <text class="north" x="-98" y="-65">N</text>
  {:else}
    <path class="came" d="M0 0V92" />
    <path class="you" d="M0 54 17 96 0 86-17 96Z" />
  {/if}
  {#each onward as arm, index (index)}
    <g class={[arm.role, arm.surface, { chosen: arm.chosen, passed: decided && !arm.chosen }]}>
      <g transform="rotate({angles[index]})">
        <path class="arm" d={arm.role === "closed" && !arm.chosen ? "M0 0V-46M-8-46H8" : "M0 0V-74"} />
        {#if arm.role === "option" && (arm.surface === "gravel" || arm.surface === "trail" || arm.surface === "ferry")}
          <path class="surface" d="M0-16V-60" />
        {/if}
      </g>
      {#if arm.faces.length}
        <g transform={tip(angles[index] ?? 0, 80)}>
          <rect
            x={arm.faces.length > 1 ? -29 : -20}
            y="-20"
            width={arm.faces.length > 1 ? 58 : 40}
            height="40"
            rx="11"
          />
          <text y="9" class={{ long: faceRange(arm.faces).length > 3 }}>{faceRange(arm.faces)}</text>
        </g>
      {/if}
    </g>
  {/each}
  <circle r="10" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    color: var(--ink);
  }

  .arm,
  .came {
    fill: none;
    stroke: currentColor;
    stroke-width: 13;
    stroke-linecap: round;
  }

  .came {
    stroke: var(--faint);
  }

  .closed .arm {
    stroke: var(--faint);
    stroke-width: 5;
  }

  .surface {
    stroke: var(--paper);
    stroke-width: 4;
    stroke-dasharray: 8 5;
  }

  .trail .surface {
    stroke-dasharray: 3 5;
  }

  .passed {
    color: var(--faint);
  }

  rect {
    fill: var(--paper);
    stroke: currentColor;
    stroke-width: 3;
  }

  text {
    fill: currentColor;
    font-size: 25px;
    font-weight: 800;
    letter-spacing: -0.04em;
    text-anchor: middle;
  }

  .chosen {
    color: var(--signal);

    & rect {
      fill: currentColor;
    }

    & text {
      fill: var(--on-signal);
    }
  }

  .long,
  .north {
    font-size: 16px;
  }

  circle,
  .you {
    fill: var(--ink);
  }

  .you {
    stroke: var(--paper);
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
