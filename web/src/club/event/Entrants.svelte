<!-- @component An organiser enters members, or lets them sit out. -->
<script lang="ts">
  import { SvelteMap } from "svelte/reactivity";
  import { request } from "../../lib/api/http";
  import { language } from "../../lib/i18n";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../model/locales";
  import type { Club, ClubEvent } from "../model/types";

  interface Props {
    event: ClubEvent;
    club: Club;
    here: Set<string>;
    onclose(): void;
  }

  const { event, club, here, onclose }: Props = $props();
  /** What has been asked for, until the socket says so too or the request has failed. */
  const asked = new SvelteMap<string, boolean>();
  const entered = $derived(new Set(event.standings.filter(({ active }) => active).map(({ member }) => member)));
  const members = $derived(club.members.toSorted((a, b) => a.name.localeCompare(b.name, language.value)));
  const isIn = (id: string) => asked.get(id) ?? entered.has(id);
  const waiting = $derived(members.filter(({ id }) => here.has(id) && !isIn(id)));

  async function set(id: string, active: boolean) {
    asked.set(id, active);
    const stored = await attempt(() => request("PUT", `events/${event.id}/entrants/${id}`, { active }));
    if (!stored) asked.delete(id);
  }

  const enterAll = new Task(() => Promise.all(waiting.map(({ id }) => set(id, true))));

  $effect(() => {
    for (const [id, active] of asked) if (entered.has(id) === active) asked.delete(id);
  });
</script>

<Dialog title={t("entrants")} {onclose}>
  <p class="muted small">{t("entrants.hint")}</p>
  <button type="button" class="button" disabled={!waiting.length} onclick={enterAll.run}>{t("entrants.here")}</button>
  {#each members as { id, name } (id)}
    <Switch
      label={name}
      hint={here.has(id) ? t("member.here") : ""}
      bind:checked={() => isIn(id), (on) => set(id, on)}
    />
  {/each}
</Dialog>
