<script lang="ts">
  import BotMark from "../../../parts/BotMark.svelte";
  import Countdown from "../../../parts/Countdown.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import Icon from "../../../parts/Icon.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import Tally from "../../../parts/Tally.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import { getInspect } from "../inspection";
  import { type Game, moodOf } from "../view";
  import CardButton from "./CardButton.svelte";
  import Ecus from "./Ecus.svelte";
  import RequestCard from "./RequestCard.svelte";

  let { game, seat }: { game: Game; seat: number } = $props();

  const inspect = getInspect();
  const view = $derived(game.view);
  const troupe = $derived(view.troupes[seat]);
  const occupant = $derived(game.seats[seat]);
  const mine = $derived(seat === game.seat);
  const waited = $derived(game.waiting.includes(seat));
  const clock = $derived(mine ? null : game.clockEnds(seat));
  const secrets = $derived(mine ? (view.you?.requests ?? []) : []);
  const acting = $derived(game.beat?.event.args.seat === seat);
</script>

<li class={{ mine, waited, acting }} style:--colour={seatColour(seat)} data-troupe={seat}>
  <button class="who" data-spot="seat-{seat}" onclick={() => inspect({ troupe: seat })}>
    <Emblem {seat} size="1.7em" />
    <span class="name">
      <bdi class="clipped">{occupant.name}</bdi>
      <small>
        {#if occupant.bot}<BotMark level={occupant.bot} />{/if}
        {#if clock !== null}
          <Countdown ends={clock} />
        {:else if troupe.chosen}
          <span class="done"><Icon name="check" />{t("has-chosen")}</span>
        {:else if !occupant.bot && !occupant.online}
          {t("away")}
        {:else if waited && !mine}
          <Icon name="hourglass" />{t("is-thinking")}
        {:else if mine}
          {t("you")}
        {/if}
      </small>
    </span>
  </button>

  <div class="cards" data-spot="troupe-{seat}">
    {#each [...troupe.actors].sort() as card}<span><CardButton {card} {view} /></span>{/each}
    {#each troupe.ready as card}<span><CardButton {card} {view} /></span>{/each}
    {#each troupe.used as card}<span><CardButton {card} {view} tired /></span>{/each}
    {#if !mine}
      {#each troupe.revealed as request (request)}
        <button class="scroll" aria-label={t("revealed-request")} onclick={() => inspect({ request })}>
          <img src={art("request-open")} alt="" />
        </button>
      {/each}
    {/if}
  </div>

  <button class="figures" onclick={() => inspect({ troupe: seat })}>
    {#if troupe.leaning}
      {const label = $derived(t("leaning", { mood: moodOf(troupe.leaning), levels: Math.abs(troupe.leaning) }))}
      <span title={label}><img src={art(`mask-${moodOf(troupe.leaning)}`)} alt={label} />{Math.abs(troupe.leaning)}</span>
    {/if}
    {#if troupe.secret_requests && !mine}
      {const label = $derived(t("secret-requests", { count: troupe.secret_requests }))}
      <span title={label}><img src={art("request")} alt={label} />{troupe.secret_requests}</span>
    {/if}
    <strong data-spot="purse-{seat}"><Ecus><Tally value={troupe.ecus} /></Ecus></strong>
  </button>

  {#if mine && secrets.length + troupe.revealed.length}
    <div class="requests">
      {#each [...troupe.revealed, ...secrets] as request (request)}
        <button data-request={request} onclick={() => inspect({ request })}>
          <RequestCard {view} {request} secret={secrets.includes(request)} brief />
        </button>
      {/each}
    </div>
  {/if}
</li>

<style>
  li {
    --card: 1.55rem;
    display: grid;
    grid-template: "who cards figures" minmax(2.1rem, auto) / 7rem minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.25rem;
    padding: 0.05rem 0.4rem 0.05rem 0.25rem;
    border-left: 0.3rem solid var(--colour);
    border-radius: 0.55rem;
    background: var(--plum);
    font-size: 0.85rem;
    transition: box-shadow 0.25s;
  }

  .mine {
    background: var(--plum-light);
  }

  .waited {
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }

  .acting {
    box-shadow: 0 0 0 2px var(--colour), 0 0 12px var(--colour);
  }

  .who {
    display: flex;
    grid-area: who;
    align-items: center;
    align-self: stretch;
    gap: 0.3em;
    min-width: 0;
    text-align: left;
  }

  .name {
    display: grid;
    justify-items: start;
    min-width: 0;
    line-height: 1.15;
  }

  bdi {
    max-width: 100%;
    font-weight: 900;
  }

  small,
  .done {
    display: flex;
    align-items: center;
    gap: 0.15em;
    color: var(--on-dark-soft);
    white-space: nowrap;
  }

  .done {
    color: #8fe3a8;
  }

  .cards {
    display: flex;
    grid-area: cards;
    align-items: center;
    min-height: 2rem;
  }

  /* A long troupe closes ranks: each card slides under the next. */
  .cards > span {
    flex: 0 1 calc(var(--card) + 2px);
    min-width: 0;
  }

  .cards > :last-child,
  .scroll {
    flex: none;
  }

  .scroll {
    position: relative;
    width: var(--card);
  }

  .figures {
    display: flex;
    grid-area: figures;
    align-items: center;
    align-self: stretch;
    gap: 0.4em;
    font-weight: 800;
    min-width: 2.75rem;
    justify-content: end;
  }

  .figures > span {
    display: flex;
    align-items: center;
    gap: 0.05em;
  }

  .figures > span img {
    width: 1.3em;
  }

  strong {
    display: flex;
    justify-content: end;
    min-width: 2.3em;
    color: var(--gold);
    font-size: 1.3em;
  }

  .requests {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.2rem;
    padding: 0.1rem 0 0.15rem;
    font-size: 0.68rem;
  }

  .requests button {
    min-height: 1.8rem;
    animation: pop 0.3s;
  }

  @media (min-width: 62rem) {
    li {
      --card: 2.6rem;
      grid-template: "who figures" auto "cards cards" auto / minmax(0, 1fr) auto;
      row-gap: 0.2rem;
      padding: 0.3rem 0.6rem 0.4rem 0.5rem;
      border-radius: 0.75rem;
      font-size: 1rem;
    }

    .name {
      display: flex;
      align-items: center;
      gap: 0.5em;
    }

    .cards {
      min-height: 3.5rem;
    }

    .cards:not(:has(*)) {
      border: 1.5px dashed #fff2;
      border-radius: 0.5rem;
    }

    .requests {
      grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
      font-size: 0.8rem;
    }
  }

  @media (max-width: 19rem) {
    li {
      grid-template: "who figures" auto "cards cards" auto / minmax(0, 1fr) auto;
    }

    .cards {
      flex-wrap: wrap;
      min-height: 0;
    }
  }
</style>
