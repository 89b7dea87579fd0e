<script lang="ts">
  import { navigate } from "../../shell/router.svelte";
  import { staticGame } from "../../shell/site.svelte";
  import Confirm from "../../shell/ui/Confirm.svelte";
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
