<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { formatList } from "../../lib/i18n";
  import { t } from "../model/locales";
  import type { ClubEvent } from "../model/types";
  import { nameOf } from "../model/words";

  const { event }: { event: ClubEvent } = $props();
  const names = $derived(event.standings.filter(({ place, points }) => place === 1 && points > 0).map(nameOf));
</script>

{#if names.length}
  <p class="card row nowrap" role="status">
    <span><Trophy size="1.3em" /></span>
    <b>{t("event.won", { names: formatList(names), count: names.length })}</b>
  </p>
{/if}

<style>
  p {
    gap: 0.6em;
    border-color: var(--gold);
    background: color-mix(in oklab, var(--gold) 16%, var(--surface));
    font-size: 1.25em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.3em;
    height: 2.3em;
    border-radius: 50%;
    background: var(--gold);
    color: #000c;
  }
</style>
