<!-- @component The switches for microphone and camera, and the sound of the other devices. -->
<script lang="ts">
  import Captions from "@lucide/svelte/icons/captions";
  import Mic from "@lucide/svelte/icons/mic";
  import MicOff from "@lucide/svelte/icons/mic-off";
  import Video from "@lucide/svelte/icons/video";
  import VideoOff from "@lucide/svelte/icons/video-off";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { Conversation } from "./conversation.svelte";
  import type { Device } from "./devices.svelte";
  import { t } from "./locales";
  import { playing } from "./media";
  import TalkSettings from "./TalkSettings.svelte";

  const SWITCHES = [
    { device: "microphone", On: Mic, Off: MicOff },
    { device: "camera", On: Video, Off: VideoOff },
  ] as const;

  const { conversation }: { conversation: Conversation } = $props();
  const call = $derived(conversation.call);
  let settingsOpen = $state(false);

  async function toggle(device: Device) {
    if (await attempt(() => call.devices.switch(device, !call.devices[device]))) call.agreed = true;
  }
</script>

{#if conversation.isMember && call.room !== "silent"}
  {#each SWITCHES as { device, On, Off } (device)}
    <IconButton
      icon={call.state[device] ? On : Off}
      label={t(device)}
      quiet
      aria-pressed={call.state[device]}
      onclick={() => toggle(device)}
    />
  {/each}
{/if}
<IconButton icon={Captions} label={t("settings")} quiet onclick={() => (settingsOpen = true)} />

{#each call.peers as [id, peer] (id)}
  {#if peer.audio && !peer.seats.some((seat) => conversation.isMuted(seat))}
    <!-- biome-ignore lint/a11y/useMediaCaption: its subtitles are on the speaker's monitor. -->
    <audio {@attach playing(peer.audio)}></audio>
  {/if}
{/each}

{#if settingsOpen}
  <TalkSettings {conversation} onclose={() => (settingsOpen = false)} />
{/if}
