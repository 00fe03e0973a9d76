<!-- One house at the table: its banner behind, and before it, its stake and its promises. -->
<script lang="ts">
  import BotMark from "../../../parts/BotMark.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { listed, t } from "../../../shell/words.svelte";
  import { dealInWords, houseName } from "../council";
  import { CREST_COLOURS, piece } from "../drawings";
  import Honours from "../Honours.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import Pile from "./Pile.svelte";

  let { game, seat, onopen }: { game: Game; seat: number; onopen(): void } = $props();

  const view = $derived(game.view);
  const house = $derived(view.houses[seat]);
  const roles = $derived((["leader", "moderator"] as const).filter((role) => view[role] === seat));
  const asked = $derived(game.waiting.includes(seat));
  const deals = $derived(view.deals.filter(({ to_seat, status }) => to_seat === seat && (status === "bound" || status === "open")));
  const deal = $derived(deals.findLast(({ status }) => status === "bound") ?? deals.at(-1));
  const whispers = $derived(game.unreadWhispers(seat));
  const level = $derived(game.seats[seat]?.bot);
  const away = $derived(!level && !game.seats[seat]?.online);
</script>

<li class={{ asked, own: seat === game.seat }} style:--colour={CREST_COLOURS[house.banner?.crest ?? ""] ?? "#54375c"} data-house={seat}>
  <button onclick={onopen}>
    <span class="banner">
      <span class="arms" data-spot="house-{seat}">
        <Emblem {seat} size="var(--crest)" />
        {#each roles as role (role)}<img class={role} src={piece(role)} alt="" data-role={role} />{/each}
        {#if level}<span class="level"><BotMark {level} size="calc(var(--crest) * 0.34)" /></span>{/if}
        {#if whispers}<span class="whispers"><Piece name="whisper" label={t("whispers-unread", { count: whispers })} count={whispers} /></span>{/if}
      </span>
      <bdi class="name clipped">{game.name(seat)}</bdi>
      <small class={["clipped", { titled: roles.length }]}>
        {roles.length ? listed(roles.map((role) => t(role))) : away ? t("away") : houseName(game, seat)}
      </small>
      <span class="honours"><Honours of={house} /></span>
      {#if asked}<span class="unseen">{t("is-asked")}</span>{/if}
    </span>
    <span class={["place", { lost: view.won && house.stake && house.stance !== view.won }]} data-spot="stake-{seat}">
      {#if house.stance === "aye" || house.stance === "nay"}
        {#if house.stake}<Pile count={house.stake} side={house.stance} />{/if}
        <span class="vote" data-stake={house.stake}>
          <img src={piece(house.stance)} alt={t("side", { side: house.stance })} />
          {#if house.stake}<b>{house.stake}</b>{/if}
        </span>
      {:else if house.stance}
        <span class="passed"><img src={piece("pass")} alt="" />{t("has-passed")}</span>
      {:else if view.phase === "agenda" && house.has_agenda}
        <span class="passed"><img src={piece("screen")} alt="" />{t("has-agenda")}</span>
      {:else if asked}
        <span class="thinking" aria-hidden="true"><i></i><i></i><i></i></span>
      {/if}
    </span>
    {#if deal}
      <span class={["deal", deal.status]} title={dealInWords(game, deal)} data-deal={deal.status}>
        <span class="unseen">{dealInWords(game, deal)}</span>
        <span aria-hidden="true">
          {#if deal.status === "bound"}<Piece name="deal" />{/if}
          <b>{t("promise-short", { promise: deal.promise, power: deal.power, open: +(deal.status === "open") })}</b>
          <span class="payer"><Emblem seat={deal.seat} size="1.3em" /><Piece name="coin" count={deal.coins} /></span>
          {#if deals.length > 1}<b>(+{deals.length - 1})</b>{/if}
        </span>
      </span>
    {/if}
  </button>
</li>

<style>
  li {
    --crest: 2.3rem;
    flex: 1 1 0;
    min-width: 0;
    max-width: 9.5rem;
  }

  button {
    position: relative;
    display: grid;
    grid-template: var(--banner) var(--cloth) / minmax(0, 1fr);
    width: 100%;
    border-radius: 0.6rem;
  }

  .banner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    padding: 0.15rem 0.15rem 0.1rem;
    border: 1.5px solid #c9962e99;
    border-bottom: 0;
    border-radius: 1.4rem 1.4rem 0 0;
    background: linear-gradient(color-mix(in srgb, var(--colour) 80%, #1b1020), color-mix(in srgb, var(--colour) 25%, #1b1020) 62%);
    line-height: 1.1;
    transition: box-shadow 0.3s, border-color 0.3s;
  }

  button:hover .banner {
    filter: brightness(1.15);
  }

  .asked .banner {
    border-color: #ffe08f;
    box-shadow: 0 0 0 2px var(--gold), 0 0 18px 3px #f2b632bb;
  }

  .arms {
    position: relative;
    justify-self: center;
    filter: drop-shadow(0 2px 2px #0008);
  }

  .leader,
  .moderator {
    position: absolute;
    bottom: 0;
    width: calc(var(--crest) * 0.66);
    animation: pop 0.6s cubic-bezier(0.3, 1.8, 0.5, 1);
  }

  .leader {
    right: 74%;
  }

  .moderator {
    left: 74%;
  }

  .level {
    position: absolute;
    top: 0;
    left: 76%;
    display: flex;
  }

  .whispers {
    position: absolute;
    top: -0.5rem;
    left: 70%;
    display: flex;
    padding: 0 0.3em 0 0.1em;
    border-radius: 1em;
    background: var(--red);
    font-size: 0.8rem;
    animation: pop 0.4s;
  }

  .name {
    font-size: 0.8rem;
    font-weight: 900;
  }

  .own .name {
    justify-self: center;
    max-width: 100%;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink);
  }

  small {
    color: #e6d8e6;
    font-size: 0.62rem;
  }

  .titled {
    color: #ffd97a;
    font-weight: 900;
  }

  .honours {
    font-size: 0.68rem;
  }

  .honours :global(img) {
    filter: drop-shadow(0 0 1px #fffc);
  }

  .place {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.15rem;
    padding: 0.45rem 0 0.3rem;
    transition: opacity 0.5s;
  }

  .place:not(:has(*))::before {
    align-self: center;
    width: 2.2em;
    height: 1.1em;
    border: 1.5px solid #d9c98a44;
    border-radius: 50%;
    content: "";
  }

  .lost {
    opacity: 0.4;
  }

  .vote {
    display: grid;
    align-self: center;
    justify-items: center;
    font-size: 1.05rem;
    line-height: 1;
    animation: pop 0.4s;
  }

  .vote img {
    width: 1.3em;
  }

  .vote b {
    font-weight: 900;
    text-shadow: 0 1px 2px #000;
  }

  .passed {
    display: grid;
    align-self: center;
    justify-items: center;
    font-size: 0.68rem;
    font-weight: 800;
    animation: pop 0.4s;
  }

  .passed img {
    width: 2.3em;
  }

  .thinking {
    display: flex;
    align-self: center;
    gap: 0.25rem;
  }

  .thinking i {
    width: 0.45rem;
    height: 0.45rem;
    border-radius: 50%;
    background: #ffe08f;
    animation: think 0.7s infinite alternate;
  }

  .thinking i:nth-child(2) {
    animation-delay: 0.2s;
  }

  .thinking i:nth-child(3) {
    animation-delay: 0.4s;
  }

  .deal {
    position: absolute;
    z-index: 2;
    top: calc(var(--banner) - 0.2em);
    left: 50%;
    padding: 0.05em 0.3em;
    border: 1.5px solid var(--ink);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.62rem;
    white-space: nowrap;
    translate: -50% 0;
    animation: pop 0.4s;
  }

  .deal > [aria-hidden] {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }

  .deal b {
    font-weight: 900;
  }

  .open {
    border-style: dashed;
    background: #d8cdb8;
  }

  .payer {
    display: none;
  }

  @keyframes think {
    to {
      opacity: 0.2;
    }
  }

  @media (min-width: 62rem) and (min-height: 49rem) {
    li {
      --crest: calc(var(--banner) - 4rem);
    }

    .banner {
      border-radius: 2.4rem 2.4rem 0 0;
    }

    .leader {
      right: 92%;
    }

    .moderator {
      left: 92%;
    }

    .name {
      font-size: 1rem;
    }

    small {
      font-size: 0.76rem;
    }

    .honours,
    .passed {
      font-size: 0.8rem;
    }

    .deal {
      font-size: 0.72rem;
    }

    .place {
      gap: 0.35rem;
      padding: 0.9rem 0 0.35rem;
    }

    .vote {
      font-size: 1.35rem;
    }

    .payer {
      display: flex;
      margin-left: 0.2em;
    }
  }

  @media (max-width: 19rem) {
    li {
      flex: 0 0 48%;
      background: #5a3418;
      border-radius: 0.5rem;
    }
  }
</style>
