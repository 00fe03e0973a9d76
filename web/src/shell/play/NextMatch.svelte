<!-- The host sets up a campaign's next match: who sits, who joins, and with which pack. -->
<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import Choice from "../../parts/Choice.svelte";
  import Icon from "../../parts/Icon.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import AddSeat from "../seats/AddSeat.svelte";
  import ChangeLevel from "../seats/ChangeLevel.svelte";
  import Occupant from "../seats/Occupant.svelte";
  import type { Table } from "../session/table.svelte";
  import type { OfferedGame, Seat, TableFrame } from "../types";
  import { listed, local, t } from "../words.svelte";

  let { table, frame, offer, onclose }: { table: Table; frame: TableFrame; offer: OfferedGame; onclose(): void } = $props();

  let ticked = $state<Record<number, boolean>>({});
  let chosenPack = $state<string | null>();
  let adding = $state(false);
  let starting = $state(false);

  const seats = $derived(frame.seats as Seat[]);
  // Until the host says otherwise: those who sat last time, and whoever is back.
  const sits = (number: number) => ticked[number] ?? (seats[number].online || !frame.campaign?.absent.includes(number));
  const present = $derived([...seats.keys()].filter(sits));
  const offline = $derived(present.map((number) => seats[number]).filter((seat) => !seat.bot && !seat.online));
  const tooFew = $derived(present.length < offer.min_players);

  const pack = $derived(chosenPack === undefined ? frame.pack : chosenPack);
  const packs = $derived([
    ...offer.packs.map(({ name, title }) => ({ value: name, label: local(title) + (name ? ` (${name})` : "") })),
    ...(frame.pack && !offer.packs.some(({ name }) => name === frame.pack) ? [{ value: frame.pack, label: frame.pack }] : []),
  ]);

  async function withdraw(number: number) {
    if (await table.asHost("DELETE", `/seats/${number}`)) delete ticked[number];
  }

  async function start() {
    starting = true;
    await table.asHost("POST", "/rematch", { seats: present, pack: pack === frame.pack ? undefined : pack });
    starting = false;
  }
</script>

<Sheet title={t("next-match")} {onclose}>
  <h3>{t("next-match-who")}</h3>
  <ul class="stack">
    {#each seats as seat, number (number)}
      <li class={{ sits: sits(number) }}>
        <label>
          <input type="checkbox" checked={sits(number)} onchange={(event) => (ticked[number] = event.currentTarget.checked)} />
          <Occupant {number} {seat} me={number === frame.seat} />
          {#if seat.online}<small>{t("online")}</small>{/if}
        </label>
        {#if seat.bot}<span class="level"><ChangeLevel {table} {number} {seat} levels={offer.bots} /></span>{/if}
        {#if number === frame.campaign?.newcomers.at(-1)}
          <button aria-label={t("withdraw-seat-of", { name: seat.name })} onclick={() => withdraw(number)}><Icon name="close" /></button>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="help">{t("next-match-help")}</p>
  {#if seats.length < offer.max_players}
    <button class="button small" onclick={() => (adding = true)}><Icon name="people" /> {t("add-seat")}</button>
  {/if}
  {#if packs.length > 1}
    <Choice label={t("setting-pack")} help={t("next-match-pack-help")} choices={packs} value={pack} onchoose={(name) => (chosenPack = name)} />
  {/if}

  {#snippet footer()}
    <div class="stack start">
      <p class="help" role="status">
        {#if tooFew}
          {t("too-few-present", { least: offer.min_players, present: present.length })}
        {:else if offline.length}
          {t("next-match-offline", { names: listed(offline.map((seat) => seat.name)), count: offline.length })}
        {/if}
      </p>
      <Armed><button class="button primary" disabled={tooFew || starting} onclick={start}>{t("next-match-start")}</button></Armed>
    </div>
  {/snippet}
</Sheet>

{#if adding}<AddSeat {table} levels={offer.bots} onclose={() => (adding = false)} />{/if}

<style>
  ul,
  .start {
    gap: 0.4rem;
  }

  li {
    display: flex;
    border: 2px dashed #2b1a2e55;
    border-radius: var(--radius);
  }

  .sits {
    border: 2px solid var(--ink);
    background: var(--paper-light);
  }

  label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 3.1rem;
    padding: 0.2rem 0.7rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.35rem;
    height: 1.35rem;
    margin: 0;
    accent-color: var(--green);
  }

  small {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--green);
    color: var(--paper-light);
    font-weight: 800;
  }

  .level {
    display: flex;
    padding: 0.2rem 0.3rem 0.3rem 0;
  }

  li button {
    display: grid;
    place-items: center;
    width: 2.75rem;
  }

  @media (max-width: 19rem) {
    li {
      flex-wrap: wrap;
    }

    label {
      flex-basis: 80%;
    }
  }
</style>
