<!-- @component A player's colour, with their mark or else the colour's symbol. -->
<script lang="ts">
  import { type Colour, symbolOf } from "../lib/ui/colours";

  const { colour, mark }: { colour: Colour; mark?: string } = $props();
</script>

<span style:color="var(--{colour})" data-symbol={symbolOf(colour, mark)} aria-hidden="true"></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.1em;
    font-weight: 750;
    text-align: center;

    &::before {
      content: attr(data-symbol) "\fe0e";
    }
  }
</style>
