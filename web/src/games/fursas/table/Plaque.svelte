<!-- Someone's place: their name, their own Fursa, and the Test that they are about to roll or have just rolled. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { upTo } from "../../../parts/numbers";
  import { seatColour } from "../../../parts/seatColours";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import { chanceOf, GM } from "../view";
  import Coin from "./Coin.svelte";

  let { seat }: { seat: number } = $props();

  const desk = getDesk();
  const person = $derived(desk.view.people[seat]);
  const name = $derived(desk.session.name(seat));
  const pending = $derived(desk.pendingOf(seat));
  const roll = $derived(desk.lastRollOf(seat));
  const aside = $derived(seat === GM ? t("game-master") : person.character && name);
</script>

<button
  class={{ mine: seat === desk.seat, away: !person.present, pending, quiet: person.present && !pending && !roll }}
  style:--seat={seatColour(seat)}
  data-spot="seat-{seat}"
  onclick={() => desk.open({ is: "person", seat })}
>
  <span class="purse" data-spot="personal-{seat}">
    {#if person.personal}<span class="coin"><Coin mint={seat} /></span>{/if}
  </span>
  <b class="clipped"><bdi>{person.character || name}</bdi>{#if aside}<small><bdi>{aside}</bdi></small>{/if}</b>
  <span class="unseen">{t("holds-personal", { count: person.personal })}</span>
  <span class="status">
    {#if !person.present}
      {t("not-at-table")}
    {:else if pending}
      {const chance = $derived(chanceOf(pending))}
      <Icon name="hourglass" />
      <bdi class="clipped">{desk.title(pending)}</bdi>
      <span class="stakes">
        {#each upTo(pending.exploits) as _}<img src={art("exploit")} alt="" />{/each}
        {#if pending.personal}<Coin mint={seat} size="1.2em" />{/if}
        {#each upTo(pending.pool) as _}<Coin mint={desk.side(seat)} size="1.2em" />{/each}
      </span>
      {#if chance !== undefined}<span class="figure">{t("percent", { chance })}</span>{/if}
    {:else if roll}
      <span class={roll.success ? "won" : "lost"}><Icon name={roll.success ? "check" : "close"} /></span>
      <span class="unseen">{t(roll.success ? "success" : "failure")}</span>
      <bdi class="clipped">{desk.title(roll)}</bdi>
      <span class="figure">{roll.total}</span>
    {:else if aside}
      <bdi class="clipped">{aside}</bdi>
    {/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0 0.25rem;
    width: 100%;
    height: 3rem;
    padding: 0.15rem 0.3rem 0.15rem 0.2rem;
    overflow: hidden;
    border: 2px solid #0d2c34;
    border-bottom: 3px solid var(--seat);
    border-radius: 0.7rem;
    background: #0d2c34;
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: left;
  }

  .mine {
    border-color: #f8eed799 #f8eed799 var(--seat);
  }

  .pending {
    background: #4a3612;
    box-shadow: 0 0 0 2px var(--gold), 0 0 12px #f2b63288;
  }

  .away {
    border-style: dashed;
    background: none;
  }

  .away .purse {
    opacity: 0.4;
  }

  .purse {
    display: grid;
    place-items: center;
    width: 1.5rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #0006;
    box-shadow: inset 0 2px 3px #000a;
    outline: 2px dashed #fff4;
    outline-offset: -3px;
  }

  .coin {
    width: 100%;
    z-index: 1;
    scale: 1.1;
    animation: pop 0.4s;
  }

  b {
    font-weight: 900;
  }

  small {
    display: none;
    margin-left: 0.4em;
    color: #c6dfe0;
    font-weight: 600;
  }

  .status {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.2rem;
    height: 1.2em;
    color: #dcecec;
    font-size: 0.75rem;
  }

  .stakes {
    display: none;
    padding-right: 0.5em;
  }

  .stakes > :global(*) {
    width: 1.2em;
    margin-right: -0.55em;
  }

  .figure {
    margin-left: auto;
    font-weight: 900;
    white-space: nowrap;
  }

  .won {
    color: #7ee6a3;
  }

  .lost {
    color: #ff9aa2;
  }

  @media (min-width: 62rem) {
    button {
      gap: 0 0.5rem;
      height: 3.7rem;
      padding: 0.3rem 0.5rem 0.3rem 0.35rem;
      font-size: 1.05rem;
    }

    .purse {
      grid-row: 1 / 3;
      width: 2.5rem;
    }

    small {
      display: inline;
    }

    .status {
      grid-column: 2;
      font-size: 0.85rem;
    }

    .quiet b {
      grid-row: 1 / 3;
    }

    .quiet .status {
      display: none;
    }
  }

  @media (min-width: 88rem) {
    .stakes {
      display: flex;
    }
  }
</style>
