<script lang="ts">
  import { t } from "../model/locales";
  import type { Profile } from "../model/types";
  import { nameOf } from "../model/words";

  const { club, records }: { club: string; records: Profile["head_to_head"] } = $props();
</script>

<section class="card stack" aria-label={t("profile.rivals")}>
  <h2>{t("profile.rivals")}</h2>
  <ul class="plain stack">
    {#each records as { member, name, won, drawn, lost } (member)}
      <li>
        <div class="row">
          <a class="grow" href="#/club/{club}/member/{member}">{nameOf({ name })}</a>
          <span class="muted small">{t("profile.record", { won, drawn, lost })}</span>
        </div>
        <div class="bar">
          <span style:flex={won} style:background="var(--green)"></span>
          <span style:flex={drawn} style:background="var(--line)"></span>
          <span style:flex={lost} style:background="var(--red)"></span>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  .row {
    gap: 0 8px;
  }

  a {
    flex-basis: auto;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    height: 6px;
    margin-top: 4px;
    overflow: hidden;
    border-radius: 3px;
  }
</style>
