<!-- @component A button that shows only an icon. Its `label` is for screen readers, and with `tooltip` for a mouse too. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    size?: number;
    quiet?: boolean;
    tooltip?: boolean;
  }

  const { icon: Icon, label, size = 20, quiet, tooltip, ...rest }: Props = $props();
</script>

<button type="button" class={["button icon", { quiet }]} aria-label={label} title={tooltip ? label : null} {...rest}>
  <Icon {size} />
</button>
