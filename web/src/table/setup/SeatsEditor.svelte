<!-- @component Who plays: any mix of people at this device, invited people and computers, in the order of play. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { playerName } from "../../lib/api/identity.svelte";
  import type { Colour } from "../../lib/ui/colours";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import type { BoardUi, Json, SeatPlan } from "../board-ui";
  import { t } from "../locales";
  import SeatRow from "./SeatRow.svelte";
  import StylePicker from "./StylePicker.svelte";
  import { plannedColours } from "./seat-colours";

  let { seats = $bindable(), options, ui }: { seats: SeatPlan[]; options: Json; ui: BoardUi } = $props();
  let styling = $state<number | null>(null);
  const own = $derived(seats.findIndex((seat) => seat.kind === "local"));
  const colours = $derived(plannedColours(seats, ui.colours(seats.length, options)));

  function restyle(seat: SeatPlan, index: number, style: { colour?: Colour; mark?: string }) {
    const holder = seats.find((other) => style.colour && other.colour === style.colour);
    if (holder) holder.colour = colours[index];
    Object.assign(seat, style);
  }

  function moveUp(index: number) {
    const [before, seat] = seats.slice(index - 1) as [SeatPlan, SeatPlan];
    // The first seat at this device bears its owner's name, unless it has another.
    if (index - 1 === own && seat.kind === "local" && seat.name) before.name ||= playerName.value;
    seats.splice(index - 1, 2, seat, before);
  }

  function remove() {
    const seat = seats.pop();
    if (!seat?.name && !(seat?.kind === "bot" && seat.character)) return;
    offerUndo(t("seats.removed", { number: seats.length + 1 }), () => seats.length < ui.seats.max && seats.push(seat));
  }

  function add() {
    const last = seats.at(-1);
    const level = last?.kind === "bot" ? last.level : "easy";
    seats.push(ui.computer && last?.kind !== "invite" ? { kind: "bot", level } : { kind: "invite" });
  }
</script>

<section class="card stack">
  <div class="row">
    <h2 class="grow">{t("seats")}</h2>
    <IconButton
      icon={Minus}
      data-repeats
      size={18}
      label={t("seats.fewer")}
      disabled={seats.length <= ui.seats.min}
      onclick={remove}
    />
    <output class="figures">{seats.length}</output>
    <IconButton
      icon={Plus}
      data-repeats
      size={18}
      label={t("seats.more")}
      disabled={seats.length >= ui.seats.max}
      onclick={add}
    />
  </div>
  {#each seats as seat, index (index)}
    <SeatRow
      {seat}
      {ui}
      colour={colours[index] as Colour}
      mark={seat.mark ?? ui.marks?.[index]}
      number={index + 1}
      own={index === own}
      taken={seats.flatMap((other) => (other !== seat && other.kind === "bot" && other.character) || [])}
      onlyComputer={seats.every((other) => other === seat || other.kind !== "bot")}
      onchange={(plan) => (seats[index] = plan)}
      onstyle={() => (styling = index)}
      onearlier={() => moveUp(index)}
    />
    {#if styling === index}
      <Dialog title={t("seat", { number: index + 1 })} onclose={() => (styling = null)}>
        <StylePicker
          colour={colours[index] as Colour}
          mark={seat.mark ?? ui.marks?.[index]}
          marks={ui.marks}
          onchange={(style) => restyle(seat, index, style)}
        />
      </Dialog>
    {/if}
  {/each}
</section>

<style>
  output {
    min-width: 1.4em;
    font-size: 1.15rem;
    font-weight: 620;
    text-align: center;
  }
</style>
