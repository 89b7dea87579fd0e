<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import type { Character } from "../../characters/cast";
  import { playerName } from "../../lib/api/identity.svelte";
  import { serverAnswers } from "../../lib/api/site.svelte";
  import { t as common } from "../../lib/locales";
  import type { Colour } from "../../lib/ui/colours";
  import type { BoardUi, SeatPlan } from "../board-ui";
  import { t } from "../locales";
  import Swatch from "../Swatch.svelte";
  import ComputerFields from "./ComputerFields.svelte";

  interface Props {
    seat: SeatPlan;
    ui: BoardUi;
    colour: Colour;
    mark?: string;
    number: number;
    /** Whether it is the seat of the one who sets the table up. */
    own: boolean;
    /** The characters that sit elsewhere. */
    taken: Character[];
    /** Whether no other seat is a computer's. */
    onlyComputer: boolean;
    onchange(seat: SeatPlan): void;
    onstyle(): void;
    /** Change places with the seat before. */
    onearlier(): void;
  }

  const { seat, ui, colour, mark, number, own, taken, onlyComputer, onchange, onstyle, onearlier }: Props = $props();
  const kinds = $derived<SeatPlan["kind"][]>(ui.computer ? ["local", "invite", "bot"] : ["local", "invite"]);

  function setKind(kind: SeatPlan["kind"]) {
    const style = { colour: seat.colour, mark: seat.mark };
    onchange(kind === "bot" ? { ...style, kind, level: "easy" } : { ...style, kind });
  }
</script>

<fieldset aria-label={t("seat", { number })} style:--seat="var(--{colour})">
  <button
    type="button"
    class="button icon"
    aria-label={t("style", { colour: common(`colour.${colour}`) })}
    onclick={onstyle}
  >
    <Swatch {colour} {mark} />
  </button>
  <select class="input" aria-label={t("seat.kind")} bind:value={() => seat.kind, setKind}>
    {#each kinds as kind (kind)}
      {const lacksServer = $derived(kind === "invite" && !serverAnswers())}
      <option value={kind} disabled={lacksServer}>
        {t(`seat.kind.${kind}`) + (lacksServer ? ` (${common("needs-server")})` : "")}
      </option>
    {/each}
  </select>
  {#if seat.kind === "local"}
    <input
      class="input"
      aria-label={t("seat.name")}
      placeholder={(own && playerName.value) || t(own ? "seat.name.own" : "seat.name")}
      maxlength="40"
      bind:value={() => seat.name ?? "", (name) => onchange({ ...seat, name })}
    >
  {:else if seat.kind === "bot"}
    <ComputerFields plan={seat} {taken} {ui} unfolded={onlyComputer} {onchange} />
  {:else}
    <span class="muted note">{t("seat.invite.hint")}</span>
  {/if}
  <button
    type="button"
    class="button quiet earlier"
    aria-label={t("seat.earlier")}
    title={t("seat.earlier")}
    disabled={number === 1}
    onclick={onearlier}
  >
    <ArrowUp size={18} />
  </button>
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: var(--target) minmax(0, 1.45fr) minmax(0, 1fr) 20px;
    align-items: center;
    gap: 6px;
    min-width: 0;
    padding: 12px 0 0;
    border-top: 1px solid var(--line);
  }

  .icon {
    border-color: color-mix(in oklab, var(--seat) 45%, var(--surface));
    border-radius: 50%;
    background: color-mix(in oklab, var(--seat) 16%, var(--surface));
    font-size: 1.3rem;
  }

  .earlier {
    grid-area: 1 / 4;
    margin-inline: -4px -12px;
    padding: 0;

    &:disabled {
      visibility: hidden;
    }
  }

  .input {
    padding-inline: 8px;
  }

  .note {
    font-size: 0.8rem;
    line-height: 1.25;
  }

  /* Too narrow for two fields side by side. */
  @media (width < 400px) {
    fieldset {
      grid-template-columns: var(--target) minmax(0, 1fr) 20px;

      & > :global(:is(.input, .note)) {
        grid-column: 2;
      }
    }

    .earlier {
      grid-area: 1 / 3;
    }
  }
</style>
