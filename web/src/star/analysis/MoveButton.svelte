<!-- @component A move in a list, edged in its army's colour. -->
<script lang="ts">
  import type { Colour } from "../../lib/ui/colours";

  interface Props {
    number: number;
    text: string;
    colour: Colour;
    current: boolean;
    onclick(): void;
  }

  const { number, text, colour, current, onclick }: Props = $props();
</script>

<button
  type="button"
  class="list-button small figures"
  aria-current={current}
  style:border-color="var(--{colour})"
  {onclick}
>
  <span class="muted">{number}.</span>
  {text}
</button>

<style>
  button {
    min-height: 32px;
    margin-bottom: 2px;
    padding: 2px 8px;
    border-left: 3px solid;

    &[aria-current="true"] {
      background: var(--accent-soft);
      font-weight: 600;
    }
  }
</style>
