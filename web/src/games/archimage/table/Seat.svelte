<!-- One player: chips, seven cards, and what they make so far. -->
<script lang="ts">
  import BotMark from "../../../parts/BotMark.svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import Emblem from "../../../parts/Emblem.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import { capital, makeUp, percent, standIn } from "../cards";
  import { getInspect } from "../inspection";
  import { GAP } from "../staging";
  import { ahead, type Game, TABLEAU } from "../view";
  import Chips from "./Chips.svelte";
  import Flip from "./Flip.svelte";

  let { game, seat, roomy }: { game: Game; seat: number; roomy: boolean } = $props();

  const inspect = getInspect();
  const view = $derived(game.view);
  const player = $derived(view.seats[seat]);
  const hand = $derived(player.hand);
  const playing = $derived(player.status === "in" || player.status === "invited");
  const leads = $derived(ahead(view).includes(seat));
  const active = $derived(game.waiting.includes(seat) || game.beat?.event.args.seat === seat);
  const chance = $derived(playing ? (view.odds?.chances[seat] ?? null) : null);
  const occupant = $derived(game.seats[seat]);
  const away = $derived(occupant && !occupant.bot && !occupant.online);
  const notes = $derived([seat === game.seat ? t("you") : away && t("away"), seat === view.dealer && t("dealer")].filter(Boolean));
  const onStage = $derived(game.beat ? active : game.myTurn && seat === game.seat);

  /** A short screen follows the play, so that no card turns under the dock. */
  function comeIntoView(row: HTMLElement) {
    void [game.beat, game.question]; // the dock's height changes with these
    const behavior = prefersReducedMotion.current ? "instant" : "smooth";
    if (onStage) requestAnimationFrame(() => row.scrollIntoView({ block: "nearest", behavior }));
  }
</script>

<div class={["seat", { roomy, leads, active, out: !playing, mine: seat === game.seat }]} data-seat={seat} {@attach comeIntoView}>
  <button onclick={() => inspect({ seat })}>
    <span class="who">
      <Emblem {seat} size="1.25em" />
      <bdi class="clipped">{game.name(seat)}</bdi>
      {#if occupant?.bot}<BotMark level={occupant.bot} size="0.85em" />{/if}
    </span>
    <span class="money">
      {#if player.status === "in" && !player.chips && view.pot}
        <b class="all-in" data-spot="stack-{seat}">{t("preset-all-in")}</b>
      {:else}
        <Chips amount={player.chips} spot="stack-{seat}" tally={roomy} />
      {/if}
    </span>
    <span class="bet" data-spot="bet-{seat}">
      {#if player.bet}
        {#key player.bet}<b>{t("has-bet", { amount: player.bet })}</b>{/key}
      {:else}
        <small class="clipped">{notes.join(" · ")}</small>
      {/if}
    </span>

    <span class="cards" data-spot="cards-{seat}">
      {#if player.status !== "broke"}
        {#key view.deal}
          {#each { length: TABLEAU }, place}
            {const card = $derived(player.cards[place])}
            {const counts = $derived(hand.used.includes(card))}
            <span style:--place={place} class={{ counts, spare: card && hand.strength && !counts, gap: card === GAP, later: place >= view.due }}>
              <Flip {card} as={standIn(card, hand)} held={place === TABLEAU - 1} />
            </span>
          {/each}
        {/key}
      {/if}
    </span>

    <span class="reading">
      {#if leads}<b class="ahead">{t(view.collecting === undefined ? "ahead" : "wins")}</b>{/if}
      <span class="clipped">
        {#if !playing}
          {t(`status-${player.status}`)}
        {:else if hand.strength}
          <b>{capital(local(hand.name))}</b> <small>{makeUp(hand)}</small>
        {:else if player.hope}
          <small>{t("hopes-for", { hand: local(player.hope.name) })}</small>
        {:else if player.cards.length}
          <small>{t(player.face_down ? "nothing-yet" : "rank-19")}</small>
        {/if}
      </span>
    </span>
    {#if chance !== null}
      <b class={["chance", { stale: view.odds?.stale }]} data-spot="chance-{seat}" style:--chance="{chance * 100}%" title={t("chance-to-win")}>
        <span class="unseen">{t("chance-to-win")}</span>{percent(chance, view.odds?.exact)}
      </b>
    {/if}
  </button>
</div>

<style>
  .seat {
    position: relative;
    min-width: 0;
    border: 2px solid transparent;
    border-radius: 0.65em;
    background: #0a2a30cc;
    scroll-margin: calc(var(--bar) + var(--centre, 5rem)) 0 var(--dock, 11rem);
    transition: background 0.3s, border-color 0.3s, box-shadow 0.3s;
  }

  .mine {
    background: #3a2440;
  }

  .leads {
    border-color: var(--gold);
    background: #5c4212;
  }

  .active {
    z-index: 2;
    box-shadow: 0 0 0 2px #fff, 0 0 14px #fffa;
  }

  .active::before {
    position: absolute;
    top: calc(50% - 0.45em);
    left: -0.3em;
    border: 0.45em solid transparent;
    border-left-color: #fff;
    content: "";
  }

  button {
    display: grid;
    grid-template: "who who cards" 1fr "money chance cards" 1fr "bet bet reading" 1.2em / var(--label) 3.2em minmax(0, 1fr);
    align-items: center;
    gap: 0 0.25em;
    width: 100%;
    padding: 0.1em 0.15em 0 0.4em;
    line-height: 1.15;
    text-align: start;
  }

  .who,
  .money,
  .reading {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
  }

  .who {
    grid-area: who;
    font-weight: 800;
  }

  .money {
    grid-area: money;
    color: #ffd970;
  }

  small {
    color: #d5e4e2;
    font-size: 0.86em;
    white-space: nowrap;
  }

  .bet {
    grid-area: bet;
    display: flex;
    min-width: 0;
  }

  .bet b,
  .all-in,
  .ahead {
    flex: none;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.86em;
    font-weight: 900;
    white-space: nowrap;
    animation: pop 0.3s;
  }

  .all-in {
    background: #c2273f;
    color: #fff;
  }

  .ahead {
    background: var(--gold);
  }

  .cards {
    grid-area: cards;
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.15em;
    aspect-ratio: 7.3 / 1.333;
  }

  .cards > span {
    border-radius: 10% / 7.5%;
    transition: opacity 0.3s, scale 0.3s;
    animation: rise 0.25s calc(var(--place) * 50ms) backwards;
  }

  .counts {
    box-shadow: 0 0 0 1.5px var(--gold), 0 0 6px var(--gold);
  }

  .spare {
    opacity: 0.8;
    scale: 0.86;
  }

  .later {
    opacity: 0.6;
  }

  .gap {
    opacity: 0.15;
  }

  .out .cards {
    opacity: 0.4;
    filter: grayscale(0.6);
  }

  .out .counts {
    box-shadow: none;
  }

  .out {
    background: #0a2a3066;
    color: #c2d3d1;
  }

  .reading {
    grid-area: reading;
  }

  .reading .clipped {
    flex: 1;
  }

  .chance {
    grid-area: chance;
    transition: opacity 0.5s;
    justify-self: end;
    width: 3.4em;
    border-radius: 0.3em;
    background: linear-gradient(90deg, #1d7a45 var(--chance), #0008 0);
    color: #fff;
    font-size: 0.92em;
    font-weight: 900;
    text-align: center;
    white-space: nowrap;
  }

  .stale {
    opacity: 0.65;
  }

  /* A short phone keeps its height for those who can still win. The others' cards are a tap away. */
  @media (max-width: 61.99rem) and (max-height: 49.99rem) {
    .out:not(.roomy, .mine) {
      button {
        grid-template: "who money reading" 1.85em / calc(var(--label) + 2.2em) var(--label) minmax(0, 1fr);
      }

      .cards,
      .bet {
        display: none;
      }
    }
  }

  /* Where there is room, the name goes above the cards, which take the whole width. */
  .roomy button {
    grid-template: "who money bet" auto "cards cards cards" auto "reading reading reading" 1.4em / minmax(0, auto) 1fr auto;
    gap: 0.2em 0.6em;
    padding: 0.3em 0.5em 0.15em;
  }

  .roomy .reading {
    padding-right: 3.4em;
  }

  .roomy .chance {
    grid-area: reading;
  }

  @media (max-width: 19rem) {
    .seat button {
      grid-template: "who who who" "money bet chance" "cards cards cards" "reading reading reading" / auto minmax(0, 1fr) auto;
      gap: 0.2em 0.4em;
      padding: 0.3em;
    }

    .seat .chance {
      grid-area: chance;
    }

    .seat .reading {
      flex-wrap: wrap;
      padding: 0;
    }

    .reading .clipped,
    .reading small {
      white-space: normal;
    }

    .out:not(.roomy, .mine) button {
      grid-template: "who money" "reading reading" / minmax(0, 1fr) auto;
    }
  }
</style>
