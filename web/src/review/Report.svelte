<!-- @component The written report. It always says who wrote it. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import type { Snippet } from "svelte";
  import { lookUp } from "../lib/i18n";
  import Segmented from "../lib/ui/Segmented.svelte";
  import { attempt } from "../lib/ui/toasts.svelte";
  import { t } from "./locales";
  import type { ModelReport, Story } from "./types";

  interface Props {
    story: Story;
    written: ModelReport | null;
    /** The game, its players and its date. */
    about: Snippet;
    onask(): Promise<void>;
  }

  const { story, written, about, onask }: Props = $props();
  const AUTHORS = ["model", "plain"] as const;
  let wanted = $state<(typeof AUTHORS)[number]>("model");
  const byModel = $derived(written?.status === "done" && wanted === "model" ? written : null);
  const sections = $derived(
    byModel?.sections ??
      story.report.map(({ heading, paragraphs }) => ({
        heading,
        passages: paragraphs.map((text) => [{ text, by_model: false }]),
      })),
  );
  const authors = $derived(AUTHORS.map((value) => ({ value, label: t(`report.${value}`) })));
</script>

<article class="card stack" style:--gap="8px">
  <div class="row">
    <h2 class="grow">{t("report")}</h2>
    {#if written?.status === "done"}
      <div class="screen-only"><Segmented label={t("report.author")} options={authors} bind:value={wanted} /></div>
    {:else if written}
      <button
        type="button"
        class="button screen-only"
        disabled={written.status === "running"}
        onclick={() => attempt(onask)}
      >
        <Sparkles size={18} />{t("report.ask")}
      </button>
    {/if}
    <button type="button" class="button screen-only" onclick={() => print()}><Printer size={18} />{t("print")}</button>
  </div>
  {@render about()}
  {#if written?.status === "running"}
    <p class="notice screen-only" role="status">{t("report.running")}</p>
  {:else if written?.status === "failed"}
    <p class="notice warning screen-only" role="alert">{lookUp(`report.${written.failure}`, {})} {t("report.stays")}</p>
  {/if}
  <div class="prose">
    {#each sections as { heading, passages } (heading)}
      <h3>{heading}</h3>
      {#each passages as paragraph, index (index)}
        <p>
          {#each paragraph as { text, by_model }, place (place)}
            {#if by_model}
              <i title={t("report.remark")}><Sparkles size={13} role="img" aria-label={t("report.remark")} />{text}</i>
            {:else}
              {text}
            {/if}
            {" "}
          {/each}
        </p>
      {/each}
    {/each}
  </div>
  <p class="muted small">
    {#if byModel}
      {t("report.byModel", { model: byModel.model })}
      {byModel.struck ? t("report.struck", { count: byModel.struck }) : ""}
    {:else}
      {t("report.byZugwerk")}
    {/if}
  </p>
</article>

<style>
  h3 {
    padding: 10px 0 6px;
    break-after: avoid;
  }

  i {
    color: var(--accent);

    & :global(svg) {
      display: inline;
      margin-right: 3px;
    }
  }

  .prose {
    columns: 26em;
    column-gap: 40px;
    line-height: 1.55;
    overflow-wrap: anywhere;

    & p {
      margin-bottom: 8px;
    }
  }
</style>
