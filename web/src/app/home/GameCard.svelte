<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { t } from "../../lib/locales";
  import { navigate } from "../../lib/router.svelte";
  import ServerLink from "../../lib/ui/ServerLink.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { GameEntry } from "../../table/games";

  const { game }: { game: GameEntry } = $props();
  const start = new Task(() => (game.quickStart ? game.quickStart() : navigate(`/new/${game.id}`)));
</script>

<article class="card" aria-label={game.title}>
  <div class="art" aria-hidden="true"><game.Art /></div>
  <div class="words">
    <h2>{game.title}</h2>
    <p class="muted small">{game.tagline()}</p>
  </div>
  <div class="doors">
    <button
      type="button"
      class="button primary"
      aria-label={t("play.game", { game: game.title })}
      disabled={start.running}
      onclick={start.run}
    >
      <Play size={18} />{t(start.running ? "loading" : "play")}
    </button>
    <div class="links row">
      {#each game.links?.() ?? [] as link (link.path)}
        {#if link.needsServer}
          <ServerLink path={link.path} look="quiet">{link.label}</ServerLink>
        {:else}
          <a class="button quiet" href="#{link.path}">{link.label}</a>
        {/if}
      {/each}
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template: "art" auto "words" auto "doors" 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
    box-shadow: var(--shadow);
  }

  .art {
    position: relative;
    grid-area: art;
    aspect-ratio: 16 / 10;
    overflow: hidden;
    background: var(--sunken);

    & > :global(*) {
      position: absolute;
      width: 100%;
      height: 100%;
    }
  }

  .words {
    display: grid;
    grid-area: words;
    align-content: start;
    gap: 4px;
    min-height: 104px;
    padding: 16px 16px 8px;
  }

  .doors {
    display: grid;
    grid-area: doors;
    align-content: start;
    gap: 4px;
    padding: 0 16px 8px;
  }

  .links {
    justify-content: center;
    gap: 0;

    & :global(a) {
      padding-inline: 8px;
      color: var(--accent);
      font-size: 0.875rem;
    }
  }

  @media (width < 760px) {
    article {
      grid-template: "art words" auto "doors doors" auto / 128px minmax(0, 1fr);
    }

    .art {
      margin: 12px 0 12px 12px;
      aspect-ratio: 5 / 4;
      border-radius: var(--radius-small);
    }

    .doors {
      padding: 0 12px 4px;
    }
  }
</style>
