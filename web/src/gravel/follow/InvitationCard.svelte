<script lang="ts">
  import CalendarPlus from "@lucide/svelte/icons/calendar-plus";
  import { formatNumber } from "../../lib/i18n";
  import { t } from "../locales";
  import { offerFile } from "../ui/files";
  import { date, now } from "../ui/format";
  import { calendarEntry } from "./calendar";
  import type { Invitation } from "./invitation";

  /** `link` leads to the invitation: for a rider, it is this page. */
  const { invitation, link = location.href }: { invitation: Invitation; link?: string } = $props();
  const { meeting, place, note, meets, km, ferries, wildcards, zones } = $derived(invitation);
  const modules = $derived([ferries && t("module.ferries"), wildcards && t("module.wildcards")].filter(Boolean));

  function addToCalendar(time: number) {
    const words = [note, t("invite.intro"), ferries && t("invite.cash"), link].filter(Boolean).join("\n\n");
    offerFile(invitation.name, "ics", calendarEntry({ ...invitation, meets: time }, words, now()));
  }
</script>

<dl>
  {#if meets}
    <dt>{t("invite.when")}</dt>
    <dd>{date(meets, true)}</dd>
  {/if}
  {#if meeting || place}
    <dt>{t("pin.meeting")}</dt>
    <dd>
      {#if meeting}
        {const [lat, lon] = $derived(meeting.map((degrees) => degrees.toFixed(5)))}
        <a
          href="https://www.openstreetmap.org/?mlat={lat}&mlon={lon}#map=16/{lat}/{lon}"
          target="_blank"
          rel="noreferrer"
          >{place || `${lat}, ${lon}`}</a
        >
      {:else}
        {place}
      {/if}
    </dd>
  {/if}
  {#if km}
    <dt>{t("invite.length")}</dt>
    <dd>{t("invite.up-to", { km: formatNumber(km) })}</dd>
  {/if}
  {#if zones}
    <dt>{t("zones.title")}</dt>
    <dd>{zones}</dd>
  {/if}
  <dt>{t("module.title")}</dt>
  <dd>{modules.join(", ") || t("module.none")}</dd>
</dl>
{#if note}
  <p class="notice note">{note}</p>
{/if}
{#if ferries}
  <p class="notice warning">{t("invite.cash")}</p>
{/if}
{#if meets}
  <button type="button" class="button" onclick={() => addToCalendar(meets)}>
    <CalendarPlus size={18} />{t("invite.calendar")}
  </button>
{/if}

<style>
  .note {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 16px;
  }

  dt {
    color: var(--muted);
  }

  dd {
    font-weight: 560;
    overflow-wrap: anywhere;
  }
</style>
