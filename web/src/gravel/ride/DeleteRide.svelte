<script lang="ts">
  import { onMount } from "svelte";
  import { hasServer } from "../../lib/api/site.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import { t } from "../locales";
  import { type RideKeys, removeRide } from "../storage/database";
  import { isLedElsewhere, shareLive, upload } from "../storage/upload.svelte";

  const { ride, onclose, ondeleted }: { ride: RideKeys; onclose(): void; ondeleted?(): unknown } = $props();

  const isCopy = $derived(isLedElsewhere(ride));

  // The server's answer tells whether another device has gone on.
  onMount(() => shareLive(ride.id, null));

  async function remove() {
    await removeRide(ride, hasServer && !isCopy);
    const told = upload();
    if (ondeleted) await told.then(ondeleted);
    else navigate("/", { replace: true });
  }
</script>

<Confirm
  title={t("delete.title")}
  text={t(!hasServer ? "delete.text.static" : isCopy ? "delete.text.copy" : "delete.text")}
  onconfirm={remove}
  {onclose}
/>
