<!-- @component Subtitles, translation and the room, each with where its data goes. -->
<script lang="ts">
  import { language } from "../../lib/i18n";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { toast } from "../../lib/ui/toasts.svelte";
  import {
    browserMayListen,
    browserMayTranslate,
    chosenLanguage,
    maySubtitle,
    mayTranslate,
    recogniser,
    spokenLanguage,
    subtitler,
    subtitlesOn,
    translationOn,
    translator,
  } from "./abilities.svelte";
  import type { Conversation } from "./conversation.svelte";
  import { t } from "./locales";
  import { prepareBrowser } from "./translation";

  const ROOMS = ["alone", "screen", "silent"] as const;
  const LANGUAGES = ["de", "en"] as const;

  const { conversation, onclose }: { conversation: Conversation; onclose(): void } = $props();

  function switchSubtitles(on: boolean) {
    subtitlesOn.value = on;
    if (recogniser() === "browser") browserMayListen.value = on;
  }

  function switchTranslation(on: boolean) {
    (translator() === "server" ? translationOn : browserMayTranslate).value = on;
    if (!on || translator() === "server") return;
    prepareBrowser(language.value).catch(() => {
      browserMayTranslate.value = false;
      toast(t("translation.failed"), "error");
    });
  }
</script>

<Dialog title={t("settings")} {onclose}>
  <Switch
    label={t("translation")}
    hint={t(`translation.${translator() ?? "none"}`)}
    disabled={!translator()}
    checked={mayTranslate()}
    onchange={switchTranslation}
  />
  {#if conversation.isMember}
    <Switch
      label={t("subtitles")}
      hint={t(`recognition.${subtitler()}`)}
      disabled={subtitler() === "none" || subtitler() === "android"}
      checked={subtitlesOn.value && maySubtitle()}
      onchange={switchSubtitles}
    />
    <Segmented
      label={t("spoken")}
      options={LANGUAGES.map((value) => ({ value, label: t(`spoken.${value}`) }))}
      bind:value={spokenLanguage, (chosen) => (chosenLanguage.value = chosen)}
    />
    <h3>{t("room")}</h3>
    <Segmented
      label={t("room")}
      options={ROOMS.map((value) => ({ value, label: t(`room.${value}`) }))}
      value={conversation.call.room}
      onchange={(room) => conversation.enter(room)}
    />
    <p class="muted small">{t(`room.${conversation.call.room}.hint`)}</p>
  {/if}
</Dialog>
