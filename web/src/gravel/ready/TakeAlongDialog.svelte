<script lang="ts">
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { t as entry } from "../locales/entry";
  import type { StoredRide } from "../storage/database";
  import { t } from "./locales";
  import TakeAlong from "./TakeAlong.svelte";

  const { ride, onclose }: { ride: StoredRide; onclose(): void } = $props();
</script>

<Dialog title={entry("title.ride-file")} {onclose}>
  <TakeAlong {ride} />
  <a class="button quiet" href="#/gravel/ready">{t("link")}</a>
</Dialog>
