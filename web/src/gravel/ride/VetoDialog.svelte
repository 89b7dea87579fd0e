<!-- @component A wildcard is played: who plays it, the marker, and the new value. -->
<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import type { View } from "../model/types";
  import { faceRange } from "../ui/format";
  import { optionText } from "../ui/throws";
  import type { Session } from "./session.svelte";

  const { session, veto, onclose }: { session: Session; veto: NonNullable<View["veto"]>; onclose(): void } = $props();
  let chosen = $state<string>();
  const rider = $derived(chosen ?? (veto.riders.length === 1 ? veto.riders[0] : undefined));

  function label(faces: number[], option: number): string {
    if (veto.kind === "distance") return t("ride.junctions", { count: faces[0] ?? 0 });
    return `${optionText(option, veto.faces.length)} (${faceRange(faces)})`;
  }

  function play(by: string, face?: number) {
    void attempt(() => session.act({ type: "veto", rider: by, face }));
    onclose();
  }
</script>

<Dialog title={t(veto.kind === "distance" ? "veto.distance" : "veto.direction")} {onclose}>
  {#if rider === undefined}
    <p>{t("veto.who")}</p>
    {#each veto.riders as holder (holder)}
      <button type="button" class="glove" onclick={() => (chosen = holder)}>{holder}</button>
    {/each}
  {:else}
    <p class="notice warning">{t("veto.marker", { name: rider })}</p>
    {#if veto.mode === "reroll"}
      <button type="button" class="glove main" onclick={() => play(rider)}>{t("veto.reroll")}</button>
    {:else}
      <p>{t("veto.choose", { name: rider })}</p>
      <div>
        {#each veto.faces as faces, option (option)}
          <button type="button" class="glove" onclick={() => play(rider, faces[0])}>{label(faces, option)}</button>
        {/each}
      </div>
    {/if}
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  .notice {
    font-size: 1.15rem;
    font-weight: 700;
  }
</style>
