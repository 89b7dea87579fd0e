<!-- @component A person's initial on a colour of their own, which tells two of one name apart most of the time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { COLOURS } from "./colours";

  interface Props {
    id: string;
    name: string;
    /** Adds a green dot. The text beside it has to say so too. */
    here?: boolean;
    /** In place of the initial. */
    children?: Snippet;
  }

  const { id, name, here = false, children }: Props = $props();
  const colour = $derived(COLOURS[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS.length]);
</script>

<span class={{ here }} style:--colour="var(--{colour})" data-initial={children ? "" : [...name][0]} aria-hidden="true">
  {@render children?.()}
</span>

<style>
  span {
    display: grid;
    position: relative;
    flex: none;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: color-mix(in oklab, var(--colour) 24%, var(--surface));
    font-weight: 620;
    text-transform: uppercase;

    &:not([data-initial=""])::before {
      content: attr(data-initial);
    }
  }

  .here::after {
    content: "";
    position: absolute;
    right: -2px;
    bottom: -2px;
    width: 13px;
    height: 13px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--green);
  }
</style>
