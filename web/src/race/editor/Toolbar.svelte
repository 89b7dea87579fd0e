<script lang="ts">
  import Columns from "@lucide/svelte/icons/columns-2";
  import Droplet from "@lucide/svelte/icons/droplet";
  import Eraser from "@lucide/svelte/icons/eraser";
  import Flag from "@lucide/svelte/icons/flag";
  import Hand from "@lucide/svelte/icons/hand";
  import LogIn from "@lucide/svelte/icons/log-in";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Play from "@lucide/svelte/icons/play";
  import Repeat from "@lucide/svelte/icons/repeat";
  import Ruler from "@lucide/svelte/icons/ruler";
  import { t } from "../locales/pages";
  import type { Drawing, Tool } from "./drawing.svelte";

  const { drawing }: { drawing: Drawing } = $props();
  const ICONS = {
    freehand: Pencil,
    ruler: Ruler,
    start: Play,
    finish: Flag,
    oil: Droplet,
    gate: Columns,
    entrance: LogIn,
    turn: Repeat,
    erase: Eraser,
    pan: Hand,
  } satisfies Record<Tool, unknown>;
  const TOOLS = Object.keys(ICONS) as Tool[];
</script>

<fieldset aria-label={t("editor.tools")}>
  {#each TOOLS as tool (tool)}
    {const Icon = $derived(ICONS[tool])}
    <button
      type="button"
      class="button"
      aria-pressed={drawing.tool === tool}
      disabled={tool === "finish" && !drawing.draft.open}
      onclick={() => (drawing.tool = tool)}
    >
      <Icon size={18} />{t(`tool.${tool}`)}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 4px;
  }

  .button {
    flex-direction: column;
    gap: 0;
    padding: 4px 0 2px;
    font-size: 0.72rem;
  }
</style>
