<!-- @component The leg ahead, the way home and the ride so far, each with its profile and its files. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { untrack } from "svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { length } from "../ui/format";
  import HeightProfile from "../ui/HeightProfile.svelte";
  import { saveRoute } from "./files";
  import type { RoutePart, Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const parts = untrack(() => {
    const { leg, phase, metres, pocket, position } = session.view;
    const offered: Record<RoutePart, unknown> = {
      leg: leg.length && phase !== "home" && phase !== "meeting" && !session.hasEarlyRules,
      home: !pocket && metres,
      ride: metres && position,
    };
    return (["leg", "home", "ride"] as const).filter((part) => offered[part]);
  });
</script>

<Dialog title={t("export.title")} {onclose}>
  {#each parts as part (part)}
    <section class="stack" aria-label={t(`export.${part}`)}>
      {#await session.preview(part).catch(() => null)}
        <h3>{t(`export.${part}`)}</h3>
      {:then preview}
        <h3>{t(`export.${part}`)}{preview ? ` · ${length(preview.metres)}` : ""}</h3>
        {#if preview?.profile.length}
          <HeightProfile profile={preview.profile} climb={preview.climb ?? 0} />
        {/if}
      {/await}
      <div class="row">
        {#each session.formats as format (format)}
          <button
            type="button"
            class="button grow"
            aria-label={t(`export.${part}.as`, { format: format.toUpperCase() })}
            onclick={() => attempt(() => saveRoute(session, part, format))}
          >
            <Download size={18} />{format.toUpperCase()}
          </button>
        {/each}
      </div>
    </section>
  {/each}
  <p class="muted small">{t(parts.length ? "export.hint" : "export.nothing")}</p>
</Dialog>

<style>
  section {
    --gap: 6px;
    --target: 48px;
    --profile-height: 44px;
  }
</style>
