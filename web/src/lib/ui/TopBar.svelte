<script lang="ts">
  import Settings from "@lucide/svelte/icons/settings";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Users from "@lucide/svelte/icons/users";
  import { hasServer, serverAnswers } from "../api/site.svelte";
  import { canPlayHere } from "../backend";
  import { language } from "../i18n";
  import { t } from "../locales";
  import WarmingUp from "./WarmingUp.svelte";

  const other = $derived(language.value === "de" ? "en" : "de");
</script>

<header class="row screen-only">
  <a class="brand row nowrap" href="#/"><img src="icon.svg" alt="" width="30" height="30">Zugwerk</a>
  <nav class="small">
    {#if hasServer}
      <a class="button quiet" href="#/lobby"><Users size={18} /><span>{t("lobby")}</span></a>
      <a class="button quiet" href="#/clubs"><Trophy size={18} /><span>{t("clubs")}</span></a>
    {/if}
    <button
      type="button"
      class="button quiet icon"
      lang={other}
      title={other === "de" ? "Deutsch" : "English"}
      onclick={() => (language.value = other)}
    >
      {other.toUpperCase()}
    </button>
    <a class="button quiet icon" href="#/settings" aria-label={t("profile")}><Settings size={19} /></a>
  </nav>
  {#if hasServer && !serverAnswers()}
    <p class="notice warning small" role="status">{t(canPlayHere() ? "offline.here" : "offline")}</p>
  {:else}
    <WarmingUp />
  {/if}
</header>

<style>
  header {
    justify-content: space-between;
    gap: 0;
    max-width: 1120px;
    margin: 0 auto;
    padding: calc(8px + env(safe-area-inset-top)) 8px 0 16px;
  }

  .brand {
    gap: 9px;
    min-height: var(--target);
    color: inherit;
    font-size: 1.15rem;
    font-weight: 700;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  nav {
    display: flex;

    & a:not(.icon) {
      padding-inline: 10px;
    }

    /* On a phone the words go under their icons. */
    @media (width < 480px) {
      --target: 42px;

      & a:not(.icon) {
        flex-direction: column;
        gap: 0;
        padding: 2px 5px;
        font-size: 0.68rem;
      }
    }
  }

  p {
    width: 100%;
    margin-right: 8px;
  }
</style>
