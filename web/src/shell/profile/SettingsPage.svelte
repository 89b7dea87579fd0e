<script lang="ts">
  import Memory from "../../characters/Memory.svelte";
  import { t as common } from "../../locales";
  import { request, token } from "../api";
  import { language } from "../i18n";
  import { installation } from "../installation.svelte";
  import { soundsOn } from "../preferences";
  import { askServer, server, staticGame } from "../site.svelte";
  import { theme } from "../theme.svelte";
  import { attempt } from "../toasts.svelte";
  import Page from "../ui/Page.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Switch from "../ui/Switch.svelte";
  import Identity from "./Identity.svelte";
  import { t } from "./locales";
  import Notifications from "./Notifications.svelte";

  const THEMES = ["system", "light", "dark"] as const;
  const LANGUAGES = [
    { value: "de", label: "Deutsch" },
    { value: "en", label: "English" },
  ] as const;

  const about = $derived(server());

  async function letGuestsAddMaps(guests_add_maps: boolean) {
    await request("PATCH", "server", { guests_add_maps });
    await askServer();
  }
</script>

<Page title={common("profile")}>
  {#if !staticGame}
    <Identity />
  {/if}
  <section class="card stack">
    <h2>{t("device")}</h2>
    <Segmented label={t("language")} options={LANGUAGES} bind:value={language.value} />
    <Segmented
      label={t("theme")}
      options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
      bind:value={theme.value}
    />
    {#if !staticGame}
      <Switch label={common("sounds")} bind:checked={soundsOn.value} />
      <Notifications />
    {/if}
    {#if installation.offer}
      <button type="button" class="button" onclick={() => installation.offer?.prompt()}>{t("install")}</button>
    {:else if !installation.done}
      <p class="muted small">{t(isSecureContext ? "install.manually" : "install.insecure")}</p>
    {/if}
  </section>
  {#if token.value && !staticGame}
    <Memory />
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
  <p class="muted small">Zugwerk {about?.version}. {t("credits")}</p>
</Page>
