<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import bot from "../art/bot.svg";
  import Occupant from "../Occupant.svelte";
  import OwnName from "../OwnName.svelte";
  import type { Table } from "../session/table.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { t } from "../words.svelte";

  let { table, frame, offer, botLevel }: { table: Table; frame: TableFrame; offer: OfferedGame; botLevel: string } = $props();

  const firstFree = $derived(frame.seats.indexOf(null));
  let phoneless = $state("");

  async function seatWithoutPhone(event: SubmitEvent) {
    event.preventDefault();
    if (await table.asHost("POST", "/seats", { name: phoneless })) phoneless = "";
  }
</script>

<ul>
  {#each frame.seats as seat, number (number)}
    <li class={{ free: !seat }}>
      {#if !seat}
        <Emblem seat={number} size="2.1rem" />
        <span>{t(offer.game_master && number === 0 ? "game-master-seat" : "free-seat")}</span>
        {#if frame.host && number === firstFree && !offer.game_master}
          <Armed>
            <button class="button small" onclick={() => table.asHost("POST", "/seats", { bot: botLevel })}>
              <img src={bot} alt="" />
              {t("add-bot")}
            </button>
          </Armed>
        {/if}
      {:else if number === frame.seat}
        <Emblem seat={number} size="2.1rem" />
        <OwnName {table} {number} name={seat.name} />
        <button class="remove" aria-label={t("leave-seat")} title={t("leave-seat")} onclick={() => table.leave()}>
          <Icon name="close" />
        </button>
      {:else}
        <Occupant {number} {seat} me={false} />
        {#if frame.host}
          {const label = $derived(t("free-seat-of", { name: seat.name }))}
          <Armed>
            <button class="remove" aria-label={label} title={label} onclick={() => table.asHost("DELETE", `/seats/${number}`)}>
              <Icon name="close" />
            </button>
          </Armed>
        {/if}
      {/if}
    </li>
  {/each}
</ul>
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

  .free span {
    flex: 1;
  }

  img {
    width: 1.4rem;
  }

  input {
    flex: 1;
    width: 8rem;
  }

  .remove {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.75rem;
    color: var(--ink-soft);
  }

  p {
    justify-content: space-between;
  }
</style>
