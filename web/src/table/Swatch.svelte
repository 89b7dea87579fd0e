<!-- @component A player's colour, with its symbol. -->
<script lang="ts">
  import { type Colour, SYMBOLS } from "../shell/colours";

  const { colour }: { colour: Colour } = $props();
</script>

<span style:color="var(--{colour})" data-symbol={SYMBOLS[colour]} aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.1em;
    text-align: center;

    &::before {
      content: attr(data-symbol) "\fe0e";
    }
  }
</style>
