<!-- @component Asks before resigning and, where several people share this device, who does. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { randomKey } from "../../lib/bytes";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import { t } from "../locales";
  import { seatNames } from "../names";
  import { getTable } from "./context";

  /** `seats` are this device's that still play. */
  const { seats, onclose }: { seats: number[]; onclose(): void } = $props();
  const { session } = getTable();
  let seat = $state(untrack(() => seats.find((own) => own === session.view.to_move) ?? seats[0] ?? 0));
  const shared = $derived(session.view.seats.filter(({ mine }) => mine).length > 1);
  const key = randomKey();
  const nameOf = (index: number) => seatNames(session.view.seats, [index]);
</script>

<Confirm
  title={t("resign")}
  text={shared ? t("resign.text.named", { name: nameOf(seat) }) : t("resign.text")}
  onconfirm={() => session.command("POST", "/actions", { action: "resign", seat, key })}
  {onclose}
>
  {#if seats.length > 1}
    <label class="field">
      <span>{t("resign.who")}</span>
      <select class="input" bind:value={seat}>
        {#each seats as own (own)}
          <option value={own}>{nameOf(own)}</option>
        {/each}
      </select>
    </label>
  {/if}
</Confirm>
