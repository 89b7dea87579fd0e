<!-- @component The frame of a page that fills the display and does not scroll: a slim bar, and a box for the rest. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { t } from "../locales";

  interface Props {
    title: string;
    /** The browser tab's title, where it differs. */
    tab?: string;
    back?: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, tab, back = "/", actions, children }: Props = $props();
</script>

<svelte:head><title>{tab ?? title} · Zugwerk</title></svelte:head>
<div class="screen">
  <header class="row nowrap">
    <a class="button quiet icon" href="#{back}" aria-label={t("back")}><ArrowLeft size={20} /></a>
    <h1 class="grow ellipsis">{title}</h1>
    {@render actions?.()}
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  }

  header {
    gap: 2px;
    padding: 2px 6px;
  }

  h1 {
    font-size: 1.05rem;
  }

  @media (width < 360px) {
    header {
      --target: 38px;
      gap: 0;
    }

    h1 {
      font-size: 0.95rem;
    }
  }

  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
