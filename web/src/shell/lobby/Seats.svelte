<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import BotMark from "../../parts/BotMark.svelte";
  import Choice from "../../parts/Choice.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { upTo } from "../../parts/numbers";
  import { prefer } from "../preferences.svelte";
  import ChangeLevel from "../seats/ChangeLevel.svelte";
  import Occupant from "../seats/Occupant.svelte";
  import OwnName from "../seats/OwnName.svelte";
  import type { Table } from "../session/table.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { t } from "../words.svelte";
  import LocalName from "./LocalName.svelte";

  let { table, frame, offer, botLevel }: { table: Table; frame: TableFrame; offer: OfferedGame; botLevel: string } = $props();

  const MOST_FREE_ROWS = 3;

  const firstFree = $derived(frame.seats.indexOf(null));
  const free = $derived(frame.seats.flatMap((seat, number) => (seat ? [] : number)));
  /** A long run of free seats takes one row, after the next to be taken. */
  const folded = $derived(free.length > MOST_FREE_ROWS ? free.slice(1) : []);
  let phoneless = $state("");

  const roomLeft = $derived(firstFree >= 0 || (frame.host && frame.players < offer.max_players));
  let adding = $state(false);
  let added = $state<string>();

  const resize = (players: number) =>
    table.asHost("PATCH", "", { players, options: table.game?.fitOptions?.(players, frame.options) ?? frame.options });

  /** One tap seats them, at a larger table if need be. Their name can be typed afterwards. */
  async function addHere() {
    adding = true;
    const number = (firstFree < 0 ? frame.players : firstFree) + 1;
    if (firstFree < 0) await resize(number);
    const name = t("device-name", { number }).replace(/[\u2068\u2069]/g, "");
    added = (await table.asHost<{ token: string }>("POST", "/seats", { name }))?.token;
    if (added) table.playHere(added);
    adding = false;
  }

  async function seatWithoutPhone(event: SubmitEvent) {
    event.preventDefault();
    if (await table.asHost("POST", "/seats", { name: phoneless })) phoneless = "";
  }
</script>

<ul>
  {#each [...frame.seats.entries()].filter(([number]) => !folded.includes(number)) as [number, seat] (number)}
    {const member = $derived(table.party?.members.find((one) => one.seat === number))}
    <li class={{ free: !seat }}>
      {#if !seat}
        <Emblem seat={number} size="2.1rem" />
        <span>{t(offer.game_master && number === 0 ? "game-master-seat" : "free-seat")}</span>
        {#if frame.host && number === firstFree && !offer.game_master}
          <Armed>
            <button class="button small" onclick={() => table.asHost("POST", "/seats", { bot: botLevel })}>
              <BotMark level={botLevel} size="1.4rem" silent />
              {t("add-bot")}
            </button>
          </Armed>
        {/if}
      {:else if number === frame.seat}
        <Emblem seat={number} size="2.1rem" />
        <OwnName {table} {number} name={seat.name} />
        <button class="remove" aria-label={t("leave-seat")} title={t("leave-seat")} onclick={() => table.leave(number)}>
          <Icon name="close" />
        </button>
      {:else if member}
        {const label = $derived(t("free-seat-of", { name: seat.name }))}
        <Emblem seat={number} size="2.1rem" />
        <LocalName {table} {member} fresh={member.token === added} />
        <Armed>
          <button class="remove" aria-label={label} title={label} onclick={() => table.leave(number, member.token)}><Icon name="close" /></button>
        </Armed>
      {:else}
        <Occupant {number} {seat} me={false} />
        {#if frame.host}
          {const label = $derived(t("free-seat-of", { name: seat.name }))}
          <Armed>
            {#if seat.bot}<ChangeLevel {table} {number} {seat} levels={offer.bots} />{/if}
            <button class="remove" aria-label={label} title={label} onclick={() => table.asHost("DELETE", `/seats/${number}`)}>
              <Icon name="close" />
            </button>
          </Armed>
        {/if}
      {/if}
    </li>
  {/each}
  {#if folded.length}
    <li class="free folded">
      {#each folded as number (number)}<Emblem seat={number} size="1.5rem" />{/each}
      <span>{t("more-free-seats", { count: folded.length })}</span>
    </li>
  {/if}
</ul>

{#if frame.host}
  <Choice
    label={t("setting-players")}
    help={t("setting-players-help")}
    choices={upTo(offer.max_players, offer.min_players).map((value) => ({ value, label: String(value) }))}
    value={frame.players}
    onchoose={resize}
  />
{/if}
{#if frame.host && !offer.game_master && firstFree >= 0}
  <Choice
    label={t("setting-bots")}
    help={t(`level-${botLevel}-help`)}
    choices={offer.bots.map((value) => ({ value, label: t(`level-${value}`) }))}
    value={botLevel}
    onchoose={(botLevel) => prefer({ botLevel })}
  />
{/if}
{#if offer.one_device && frame.seat !== null && roomLeft}
  <button class="button" disabled={adding} title={t("device-add-help")} onclick={addHere}><Icon name="phone" /> {t("device-add")}</button>
{/if}
{#if frame.host && offer.game_master && frame.seats[0] && firstFree >= 0}
  <form class="row" onsubmit={seatWithoutPhone}>
    <input dir="auto" aria-label={t("no-phone")} placeholder={t("no-phone")} bind:value={phoneless} />
    <button class="button small">{t("seat-them")}</button>
  </form>
{/if}
<p class="help row">
  {#if frame.seat !== null && firstFree >= 0}
    <a href="t/{table.id}#new" target="_blank">{t("second-seat")}</a>
  {/if}
  {#if frame.spectators}<span>{t("spectators", { count: frame.spectators })}</span>{/if}
</p>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.5rem;
    padding: 0.25rem 0.4rem 0.25rem 0.6rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }

  .free {
    border: 2px dashed #2b1a2e44;
    background: none;
    color: var(--ink-soft);
  }

  .free > :global(svg) {
    opacity: 0.35;
  }

  .folded {
    flex-wrap: wrap;
    gap: 0.1rem;
    min-height: 2.75rem;
  }

  .folded span {
    margin-left: 0.4rem;
    white-space: nowrap;
  }

  .free span {
    flex: 1;
  }

  input {
    flex: 1;
    width: 8rem;
  }

  .remove {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    color: var(--ink-soft);
  }

  p {
    justify-content: space-between;
  }

  a {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
  }

  @media (max-width: 19rem) {
    li {
      flex-wrap: wrap;
      gap: 8px;
      padding: 6px;
    }

    li > :global(svg) {
      width: 1.2rem;
      height: 1.2rem;
    }

    .remove {
      width: 44px;
    }
  }
</style>
