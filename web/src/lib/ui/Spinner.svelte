<script lang="ts">
  import { t } from "../locales";

  const { label }: { label?: string } = $props();
</script>

<div class="row nowrap muted" role="status"><span></span>{label ?? t("loading")}</div>

<style>
  div {
    justify-content: center;
    gap: 10px;
    padding: 40px 16px;
    /* Most waits are over before it shows. */
    animation: appear 0.2s 0.3s backwards;
  }

  span {
    flex: none;
    width: 20px;
    height: 20px;
    border: 2px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 0.9s steps(12) infinite;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
