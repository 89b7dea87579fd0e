<!-- @component A track on a grid of 5 mm, over as many sheets as it needs. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import { Resource } from "../../lib/resource.svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { t, tOn } from "../locales/pages";
  import { inspect, pointsOn } from "../model/services";
  import { boxOf, nameOf, paperOf } from "../model/track";
  import Ruled from "../paper/Ruled.svelte";
  import TrackDrawing from "../paper/TrackDrawing.svelte";
  import TrackPoints from "../paper/TrackPoints.svelte";
  import { trackAt } from "./address";
  import Findings from "./Findings.svelte";
  import { layOut, SQUARE_MM, sheetsOf } from "./sheets";
  import "../paper/paper.css";

  const { query }: PageProps = $props();
  const MAX_SHEETS = 64;

  const named = new Resource(() => trackAt(query));
  const track = $derived(named.value);
  const layout = $derived(track && layOut(boxOf(track, 0.5)));
  const count = $derived(layout ? layout.rows * layout.columns : 0);
  const printable = $derived(count <= MAX_SHEETS);
  const road = new Resource((signal) => (track && printable ? pointsOn(track, false, signal) : null));
  const inspection = new Resource((signal) => (track && printable ? inspect({ track }, signal) : null));
</script>

<div class="screen-only">
  <Page title={t("print")} wide>
    {#if !track}
      <Pending error={named.error} />
    {:else if printable}
      <p>{tOn(paperOf(track), "print.hint", { count })}</p>
      <div class="row">
        <button type="button" class="button primary" onclick={() => print()}><Printer size={18} />{t("print")}</button>
        <a class="button" href="#/race/track?{query}">{t("print.back")}</a>
      </div>
    {:else}
      <p class="notice warning">{t("print.too-large", { count, limit: MAX_SHEETS })}</p>
    {/if}
  </Page>
</div>
{#if track && layout && printable}
  {const [width, height] = $derived(layout.size)}
  {const paper = $derived(paperOf(track))}
  {const par = $derived(inspection.value?.par)}
  {#each sheetsOf(layout) as { row, column, box }}
    <figure class={layout.orientation}>
      <svg
        class="squared-paper printed"
        width="{width * SQUARE_MM}mm"
        height="{height * SQUARE_MM}mm"
        viewBox="{box.min[0]} {-box.max[1]} {width} {height}"
        role="img"
        aria-label={nameOf(track)}
      >
        <g transform="scale(1 -1)">
          <Ruled {paper} {box} width={0.03}>
            <TrackDrawing {track} entrances />
            <TrackPoints runs={road.value ?? []} within={box} />
            {#if inspection.value}
              <Findings found={{ ...inspection.value, narrow: [] }} line={false} />
            {/if}
          </Ruled>
        </g>
      </svg>
      <figcaption>
        {[
          nameOf(track),
          par && t("par", { count: par }),
          count > 1 && t("print.sheet", { row, column }),
          tOn(paper, "print.scale"),
        ]
          .filter(Boolean)
          .join(" · ")}
      </figcaption>
    </figure>
  {/each}
{/if}

<style>
  figure {
    width: fit-content;
    margin: 0 auto;
    break-inside: avoid;
    color: #333;
    font-size: 9pt;
  }

  svg {
    --px: 0.04px;
    --paper: #fff;
    --ruling: #9db4cf;
    --verge: #0000000b;
    --green: #189a4a;
    --orange: #ee7213;
    --accent: #2748c8;
    display: block;
  }

  @media screen {
    figure {
      max-width: calc(100% - 32px);
      margin-bottom: 24px;
      padding: 2%;
      background: #fff;
      box-shadow: var(--shadow);
    }

    svg {
      max-width: 100%;
      height: auto;
    }
  }

  @media print {
    :global(:root:has(.printed)),
    :global(body:has(.printed)) {
      color-scheme: light;
      background: none;
    }

    figure + figure {
      break-before: page;
    }

    .landscape {
      page: track-landscape;
    }

    .portrait {
      page: track-portrait;
    }
  }

  @page track-landscape {
    size: landscape;
    margin: 9mm;
  }

  @page track-portrait {
    size: portrait;
    margin: 9mm;
  }
</style>
