<!-- @component Sets up a ride with no map. -->
<script lang="ts">
  import { formatNumber } from "../../lib/i18n";
  import type { PageProps } from "../../lib/router.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { t } from "../locales";
  import { t as entry } from "../locales/entry";
  import PlaceSearch from "../maps/PlaceSearch.svelte";
  import { BOOK_DICE_SHARE, BOOK_KM_A_MOVE, MOST_ZONES } from "../model/types";
  import Collapsible from "../ui/Collapsible.svelte";
  import { coordinates } from "../ui/format";
  import { parseNames } from "../ui/parsing";
  import Budget from "./Budget.svelte";
  import { Draft } from "./draft.svelte";
  import GroupForm from "./GroupForm.svelte";
  import { usualPocketKm } from "./pace";
  import RideForm from "./RideForm.svelte";
  import TimeForm from "./TimeForm.svelte";

  const { query }: PageProps = $props();
  const kmAMove = $derived(usualPocketKm.value || BOOK_KM_A_MOVE / BOOK_DICE_SHARE);

  async function open(): Promise<Draft> {
    const draft = await Draft.open(query.get("ride"), { pocket: true });
    // The last plan's place and zones were on a map.
    if (draft.map) Object.assign(draft.settings, { start: null, meeting: null, meeting_name: "", zones: [] });
    draft.map = draft.settings.climb_m = null;
    return draft;
  }

  function nameZones({ settings }: Draft, names: string[]) {
    settings.zones = names.slice(0, MOST_ZONES).map((name) => ({ name, rings: [] }));
  }
</script>

<Page title={entry("title.pocket")}>
  <p>{t("pocket.intro")}</p>
  {#await open() then draft}
    <RideForm {draft}>
      <Budget {draft}>
        {#if draft.wish}
          {const moves = $derived(Math.max(1, Math.round(draft.wish / kmAMove)))}
          <p class="muted small">
            {t("pocket.needs-km")}
            {t(usualPocketKm.value ? "budget.calibrated" : "budget.rough.pocket", { km: formatNumber(kmAMove, 1) })}
          </p>
          {#if draft.settings.moves !== moves}
            <button type="button" class="button" onclick={() => (draft.settings.moves = moves)}>
              {t("pocket.by-moves", { count: moves })}
            </button>
          {/if}
        {/if}
      </Budget>
      <GroupForm {draft} />
      <Collapsible
        title={t("pin.meeting")}
        summary={[draft.settings.meeting !== null && coordinates(draft.settings.meeting)]}
      >
        <p class="muted small">{t("pocket.meeting.hint")}</p>
        <PlaceSearch
          label={t("pocket.meeting")}
          locatable
          onpick={({ position }) => (draft.settings.meeting = position)}
        />
      </Collapsible>
      {const zones = $derived(draft.settings.zones.map((zone) => zone.name))}
      <Collapsible title={t("zones.title")} summary={zones}>
        <label class="field">
          <span>{t("pocket.zones")}</span>
          <input
            class="input"
            maxlength="200"
            value={zones.join(", ")}
            onchange={(event) => nameZones(draft, parseNames(event.currentTarget.value))}
          >
        </label>
        <p class="muted small">{t("pocket.zones.hint")}</p>
      </Collapsible>
      <Collapsible title={t("ways.title")} summary={[draft.settings.ferries && t("module.ferries")]}>
        <Switch label={t("module.ferries")} hint={t("ways.ferries")} bind:checked={draft.settings.ferries} />
      </Collapsible>
      <TimeForm {draft} />
    </RideForm>
  {:catch error}
    <Failure {error} />
  {/await}
</Page>
