<!-- @component The riders, the pool of rollers among them, and the wildcards. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { LONGEST_NAME, VETOES } from "../model/types";
  import Collapsible from "../ui/Collapsible.svelte";
  import NumberField from "../ui/NumberField.svelte";
  import { parseNames } from "../ui/parsing";
  import type { Draft } from "./draft.svelte";

  const { draft }: { draft: Draft } = $props();
  const settings = untrack(() => draft.settings);
  let typed = $state("");
  const wildcards = $derived(Math.ceil((settings.rollers.length * (settings.wildcard_share ?? 0)) / 100));

  function add(text: string) {
    for (const name of parseNames(text).map((whole) => [...whole].slice(0, LONGEST_NAME).join("").trim())) {
      if (settings.riders.includes(name)) continue;
      settings.riders.push(name);
      settings.rollers.push(name);
    }
    typed = "";
  }

  /** An input would run a pasted list's lines together. */
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\n\r]/.test(text)) return;
    event.preventDefault();
    add(`${typed}\n${text}`);
  }

  function enter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add(typed);
  }

  function setPool(inPool: (name: string) => boolean) {
    const pool = settings.riders.filter(inPool);
    settings.rollers = pool.length ? pool : settings.riders.slice(0, 1);
  }

  function remove(gone: string) {
    const { riders, rollers } = $state.snapshot(settings);
    offerUndo(t("plan.removed", { name: gone }), () => {
      settings.riders = [
        ...new Set([...riders.filter((name) => name === gone || settings.riders.includes(name)), ...settings.riders]),
      ];
      setPool((name) => (name === gone ? rollers : settings.rollers).includes(name));
    });
    settings.riders = settings.riders.filter((name) => name !== gone);
    setPool((name) => settings.rollers.includes(name));
  }
</script>

<Collapsible
  title={t("group.title")}
  summary={[
    settings.riders.length > 0 && t("group.count", { count: settings.riders.length }),
    settings.wildcards && t("module.wildcards"),
  ]}
>
  <p class="muted small">{t("group.hint")}</p>
  <div class="row">
    <input
      class="input grow"
      aria-label={t("group.names")}
      placeholder={t("group.names.short")}
      enterkeyhint="done"
      bind:value={typed}
      onpaste={paste}
      onkeydown={enter}
      onchange={() => add(typed)}
    >
    <button type="button" class="button" onclick={() => add(typed)}>{t("group.add")}</button>
  </div>
  {#if settings.riders.length}
    <ul class="plain">
      {#each settings.riders as rider (rider)}
        {const rolls = $derived(settings.rollers.includes(rider))}
        <li class="row">
          <span class="grow">{rider}</span>
          <button
            type="button"
            class="button small"
            aria-pressed={rolls}
            aria-label="{t("group.roller")}: {rider}"
            onclick={() => setPool((name) => (name === rider ? !rolls : settings.rollers.includes(name)))}
          >
            {t("group.roller")}
          </button>
          <IconButton
            icon={X}
            size={18}
            label={t("group.remove", { name: rider })}
            quiet
            onclick={() => remove(rider)}
          />
        </li>
      {/each}
    </ul>
    {#if settings.riders.length > 1 && settings.rollers.length === 1}
      <p class="notice warning small">{t("group.one-roller")}</p>
    {/if}
  {/if}
  <Switch label={t("module.wildcards")} hint={t("wildcards.hint")} bind:checked={settings.wildcards} />
  {#if settings.wildcards}
    <NumberField
      label={t("wildcards.share")}
      least={1}
      most={100}
      whole
      required
      bind:value={settings.wildcard_share}
    />
    <Segmented
      label={t("wildcards.veto")}
      options={VETOES.map((value) => ({ value, label: t(`wildcards.${value}`) }))}
      bind:value={settings.veto}
    />
    <p class={["notice small", { warning: !wildcards }]}>
      {wildcards ? t("wildcards.count", { count: wildcards }) : t("wildcards.nobody")}
    </p>
  {/if}
</Collapsible>

<style>
  li {
    padding-block: 2px;
    overflow-wrap: anywhere;
  }
</style>
