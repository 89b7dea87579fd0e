<script lang="ts">
  import { t } from "../locales";
  import DurationPicker from "./DurationPicker.svelte";

  const CHOICES = [1, 2, 3, 5, 7, 14].map((days) => days * 86_400);

  let { seconds = $bindable() }: { seconds: number | undefined } = $props();
</script>

<DurationPicker label={t("clock.time.move")} bind:seconds choices={CHOICES} none={t("clock.unlimited")} />
