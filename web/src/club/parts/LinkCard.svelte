<!-- @component A card that leads somewhere, with a line of detail. An `urgent` one stands out. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  interface Props {
    path: string;
    icon: LucideIcon;
    title: string;
    detail: string;
    urgent?: boolean;
  }

  const { path, icon: Icon, title, detail, urgent = false }: Props = $props();
</script>

<a class={["card row nowrap", { urgent }]} href="#{path}">
  <span class="icon"><Icon size={20} /></span>
  <span class="grow">
    <b>{title}</b>
    <span class="small">{detail}</span>
  </span>
  <ChevronRight size={18} />
</a>

<style>
  a {
    gap: 12px;
    padding: 12px 12px 12px 14px;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;

    &:hover {
      border-color: var(--accent);
    }

    & > :global(svg) {
      flex: none;
      opacity: 0.6;
    }
  }

  b {
    display: block;
    font-weight: 620;
    overflow-wrap: anywhere;
  }

  .small {
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 12px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .urgent {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);

    & .small {
      color: inherit;
    }
  }
</style>
