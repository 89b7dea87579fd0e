<!-- @component Who has the lobby open, each to be challenged in one tap, and whether oneself is seen. -->
<script lang="ts" module>
  import { Stored } from "../../lib/stored.svelte";

  const wanted = new Stored("lobby.format", "");
</script>

<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import { token } from "../../lib/api/http";
  import { playerName } from "../../lib/api/identity.svelte";
  import { language } from "../../lib/i18n";
  import { t as common } from "../../lib/locales";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { t as table } from "../locales";
  import type { Format } from "./formats";
  import type { Lobby, Person } from "./lobby.svelte";
  import { t } from "./locales";
  import NameForm from "./NameForm.svelte";

  let { formats, lobby, seen = $bindable() }: { formats: Format[]; lobby: Lobby; seen: boolean } = $props();
  const chosen = $derived(formats.find(({ name }) => name === wanted.value) ?? formats[0]);
  const others = $derived(
    (lobby.people?.people ?? [])
      .filter(({ handle }) => handle !== lobby.handle)
      .toSorted((a, b) => Number(!!a.bot) - Number(!!b.bot) || a.name.localeCompare(b.name, language.value)),
  );

  const nameOf = ({ title, pace }: Format) => `${title} · ${t(`pace.${pace}`)}`;

  /** A bot is challenged in its own game, at the chosen pace. */
  const formatFor = ({ bot }: Person) =>
    bot ? formats.find(({ game, pace }) => game === bot && pace === chosen?.pace) : chosen;
</script>

{#snippet robot()}
  <Bot size={20} />
{/snippet}

<section class="card stack" aria-label={t("people")}>
  <h2>{t("people")}</h2>
  {#if others.length}
    <label class="field">
      <span>{t("people.format")}</span>
      <select class="input" value={chosen?.name} onchange={(event) => (wanted.value = event.currentTarget.value)}>
        {#each formats as format (format.name)}
          <option value={format.name}>{nameOf(format)}</option>
        {/each}
      </select>
    </label>
    <ul class="plain">
      {#each others as person (person.handle)}
        {const format = $derived(formatFor(person))}
        <li class="row nowrap">
          <Avatar id={person.handle} name={person.name} children={person.bot ? robot : undefined} />
          <span class="grow">
            <b class="ellipsis">{person.name}</b>
            {#if person.bot}
              <span class="muted small">{table("seat.program")}{format ? ` · ${nameOf(format)}` : ""}</span>
            {/if}
          </span>
          {#if format}
            <button
              type="button"
              class="button small"
              aria-label={t("challenge.name", { name: person.name })}
              disabled={lobby.lost}
              onclick={() => lobby.challenge(person, format.name)}
            >
              {t("challenge")}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if lobby.people?.more}
      <p class="muted small">{t("people.more", { count: lobby.people.more })}</p>
    {/if}
  {:else if lobby.people}
    <p class="muted">{t("people.none")}</p>
  {/if}
  <div class="stack self">
    <Switch
      label={t("seen")}
      hint={t(!seen ? "seen.off" : token.value ? "seen.on" : "seen.nameless", {
        name: playerName.value || common("guest"),
      })}
      bind:checked={seen}
    />
    {#if !playerName.value}
      <NameForm label={t("seen.name")} onready={() => {}} />
    {/if}
  </div>
</section>

<style>
  section {
    box-shadow: var(--shadow);
  }

  ul {
    --target: 40px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  li {
    gap: 10px;
    line-height: 1.25;

    & b {
      display: block;
      font-weight: 600;
    }

    & button {
      padding-inline: 12px;
      color: var(--accent);
    }
  }

  .self {
    padding-top: 12px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
