<script lang="ts">
  import { formatNumber } from "../../lib/i18n";
  import { t } from "../locales";
  import { date } from "../ui/format";
  import type { Invitation } from "./invitation";

  const { invitation }: { invitation: Invitation } = $props();
  const { meeting, meets, km, ferries, wildcards, zones } = $derived(invitation);
  const modules = $derived([ferries && t("module.ferries"), wildcards && t("module.wildcards")].filter(Boolean));
</script>

<dl>
  {#if meets}
    <dt>{t("invite.when")}</dt>
    <dd>{date(meets, true)}</dd>
  {/if}
  {#if meeting}
    {const [lat, lon] = $derived(meeting.map((degrees) => degrees.toFixed(5)))}
    <dt>{t("pin.meeting")}</dt>
    <dd>
      <a href="https://www.openstreetmap.org/?mlat={lat}&mlon={lon}#map=16/{lat}/{lon}" target="_blank" rel="noreferrer"
        >{lat}, {lon}</a
      >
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
{#if ferries}
  <p class="notice warning">{t("invite.cash")}</p>
{/if}

<style>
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
