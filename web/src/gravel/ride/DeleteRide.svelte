<script lang="ts">
  import { staticGame } from "../../lib/api/site.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import { t } from "../locales";
  import { type RideKeys, removeRide } from "../storage/database";
  import { upload } from "../storage/upload.svelte";

  const { ride, onclose, ondeleted }: { ride: RideKeys; onclose(): void; ondeleted?(): unknown } = $props();

  async function remove() {
    await removeRide(ride, !staticGame);
    const told = upload();
    if (ondeleted) await told.then(ondeleted);
    else navigate("/", { replace: true });
  }
</script>

<Confirm
  title={t("delete.title")}
  text={t(staticGame ? "delete.text.static" : "delete.text")}
  onconfirm={remove}
  {onclose}
/>
