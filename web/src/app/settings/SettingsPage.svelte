<script lang="ts">
  import Memory from "../../characters/Memory.svelte";
  import { request, token } from "../../lib/api/http";
  import { askServer, hasServer, server, serverAnswers } from "../../lib/api/site.svelte";
  import { canPlayHere, local, remote } from "../../lib/backend";
  import { hasMemories } from "../../lib/backend/documents";
  import { installation, installed } from "../../lib/device/installation.svelte";
  import { soundsOn } from "../../lib/device/preferences";
  import { language } from "../../lib/i18n";
  import { t as common } from "../../lib/locales";
  import Notifications from "../../lib/push/Notifications.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { theme } from "../../lib/ui/theme.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import Holiday from "../../table/correspondence/Holiday.svelte";
  import { t as correspondence } from "../../table/correspondence/locales";
  import type { GamesPageProps } from "../../table/games";
  import DeviceData from "./device/DeviceData.svelte";
  import Identity from "./Identity.svelte";
  import { t } from "./locales";

  const THEMES = ["system", "light", "dark"] as const;
  const LANGUAGES = [
    { value: "de", label: "Deutsch" },
    { value: "en", label: "English" },
  ] as const;

  const { games }: GamesPageProps = $props();
  const about = $derived(server());

  async function letGuestsAddMaps(guests_add_maps: boolean) {
    await request("PATCH", "server", { guests_add_maps });
    await askServer();
  }
</script>

<Page title={common("profile")}>
  <Identity {games} />
  <section class="card stack">
    <h2>{t("device")}</h2>
    <Segmented label={t("language")} options={LANGUAGES} bind:value={language.value} />
    <Segmented
      label={t("theme")}
      options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
      bind:value={theme.value}
    />
    <Switch label={common("sounds")} bind:checked={soundsOn.value} />
    {#if hasServer}
      <Notifications />
    {/if}
    {#if installation.offer}
      <button type="button" class="button" onclick={() => installation.offer?.prompt()}>{t("install")}</button>
    {:else if !installed.current}
      <p class="muted small">{t(isSecureContext ? "install.manually" : "install.insecure")}</p>
    {/if}
  </section>
  <DeviceData />
  {#if token.value && serverAnswers()}
    <section class="card stack">
      <h2>{correspondence("holiday")}</h2>
      <Holiday />
    </section>
    <Memory backend={remote} />
  {/if}
  {#if canPlayHere()}
    {#await hasMemories() then remembers}
      {#if remembers}
        <Memory backend={local} />
      {/if}
    {/await}
  {/if}
  {#if about?.operator}
    <section class="card stack">
      <h2>{t("server")}</h2>
      <Switch
        label={t("server.maps")}
        hint={t("server.maps.hint")}
        checked={about.guests_add_maps}
        onchange={(on) => attempt(() => letGuestsAddMaps(on))}
      />
    </section>
  {/if}
  <p class="muted small">Zugwerk{about ? ` ${about.version}` : ""}. {t("credits")}</p>
</Page>
