<!-- The hourglass, what will fall when it is empty, the deck and the effects that are out. -->
<script lang="ts">
  import MuteButton from "../../../parts/MuteButton.svelte";
  import { minutesAndSeconds } from "../../../parts/numbers";
  import { listed, local, t } from "../../../shell/words.svelte";
  import { art, figureOf } from "../cards";
  import type { Clock } from "../clock.svelte";
  import type { News } from "../news.svelte";
  import type { Game } from "../view";

  let { game, clock, news }: { game: Game; clock: Clock; news: News } = $props();

  const GLASS = "M9 7C9 24 22 26 22 32S9 40 9 57H39C39 40 26 38 26 32S39 24 39 7Z";
  const FEW_CARDS = 3;
  const id = $props.id();

  const view = $derived(game.view);
  const seconds = $derived(Math.ceil(clock.sand / 1000));
  const share = $derived(Math.min(1, (seconds * 1000) / view.sand.full));
  const played = $derived(view.played.map((card) => local(view.effects[card].name)));
  const urgent = $derived(clock.urgent);
</script>

<div class={["sand", { urgent }]} data-spot="sand">
  <button class="glass" aria-label={t("about-sand-title")} onclick={() => news.explain("sand", "reprieve")}>
    <svg viewBox="0 0 48 64" aria-hidden="true">
      <clipPath {id}><path d={GLASS} /></clipPath>
      <path d={GLASS} fill="#dff3f733" />
      <g clip-path="url(#{id})" fill="var(--grain)">
        <rect y={32 - 22 * Math.sqrt(share)} width="48" height={22 * Math.sqrt(share)} />
        <path d="M0 60V{62 - 17 * (1 - share)}L24 {55 - 19 * (1 - share)}L48 {62 - 17 * (1 - share)}V60Z" />
        {#if view.sand.runs && !game.paused}<rect x="23.2" y="31" width="1.6" height="26" />{/if}
      </g>
      <path d={GLASS} fill="none" stroke="#dff3f7" stroke-width="1.6" />
      <path d="M5 6V58M43 6V58" stroke="#8a5226" stroke-width="2.6" />
      <path d="M4 4H44M4 60H44" stroke="#c07f3a" stroke-width="6" stroke-linecap="round" />
    </svg>
  </button>
  <div class="time">
    <b role="timer" aria-label={t("time-left", { seconds })}>
      {minutesAndSeconds(seconds)}
    </b>
    <p><strong>{t("phase-begins", { phase: view.phase })}</strong> {game.result ? "" : t("will-fall", { rows: view.phase })}</p>
  </div>
  <button
    class={["deck", { few: view.deck <= FEW_CARDS }]}
    aria-label={t("deck-holds", { cards: view.deck })}
    onclick={() => news.explain("deck", "card-back", played.length ? t("effects-listed", { effects: listed(played) }) : "")}
  >
    <img src={art("card-back")} alt="" /><span>{view.deck}</span>
  </button>
  <MuteButton label={t("mute")} />
  <div class="bar"><i style:scale="{share} 1"></i></div>
  <ul aria-label={t("effects-out")}>
    {#each view.played as card}
      <li>
        <button onclick={() => news.explainEffect(card)}>
          <img src={figureOf(card, view)} alt={local(view.effects[card].name)} />
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .sand {
    --grain: var(--gold);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 0.4rem;
    padding: 0.2rem 0.2rem 0 0.5rem;
  }

  .urgent {
    --grain: #ff6a45;
  }

  svg {
    height: 2.9rem;
  }

  .urgent svg {
    animation: rattle 0.5s infinite;
  }

  .time {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  b {
    min-width: 2.1em;
    color: var(--grain);
    font-size: 2.1rem;
    font-weight: 900;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  p {
    color: var(--on-dark-soft);
    font-size: 0.75rem;
    line-height: 1.15;
  }

  strong {
    display: block;
    color: var(--on-dark);
    font: 800 1.05rem/1.1 var(--display);
    font-variant-numeric: lining-nums;
  }

  .deck {
    position: relative;
    width: 2.75rem;
  }

  .deck span {
    position: absolute;
    right: -0.3rem;
    bottom: -0.15rem;
    min-width: 1.35rem;
    border: 1px solid var(--ink);
    border-radius: 1rem;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.78rem;
    font-weight: 900;
  }

  .few {
    animation: rattle 0.5s infinite;
  }

  .few span {
    background: #ff9a76;
  }

  .bar {
    grid-column: 1 / -1;
    height: 0.4rem;
    margin: 0.2rem 0.3rem 0 0;
    overflow: hidden;
    border-radius: 1rem;
    background: #0007;
  }

  i {
    display: block;
    height: 100%;
    background: var(--grain);
    transform-origin: left;
  }

  ul {
    display: none;
  }

  .glass {
    display: grid;
    place-items: center;
    min-width: 2.75rem;
  }

  @media (min-width: 62rem) and (min-height: 40rem) {
    .sand {
      gap: 0.3rem 0.8rem;
      padding: 0.8rem 0.6rem 0.6rem 1rem;
      border-radius: 1rem;
      background: #140d22c0;
      box-shadow: var(--lift);
    }

    svg {
      height: 7.5rem;
    }

    .time {
      display: block;
    }

    b {
      font-size: 3.6rem;
    }

    p {
      font-size: 0.9rem;
    }

    strong {
      font-size: 1.4rem;
    }

    .deck {
      width: 3.4rem;
    }

    ul {
      display: flex;
      flex-wrap: wrap;
      grid-column: 1 / -1;
      gap: 0.2rem;
      min-height: 2.8rem;
      padding-top: 0.2rem;
    }

    li img {
      width: 2.4rem;
      animation: pop 0.3s;
    }
  }

  @keyframes rattle {
    25% {
      rotate: 5deg;
    }

    75% {
      rotate: -5deg;
    }
  }

  @media (max-width: 19rem) {
    .sand {
      gap: 0 4px;
      padding-left: 4px;
    }

    .glass,
    .deck {
      width: 48px;
      min-width: 0;
    }

    svg {
      height: 60px;
    }

    .time {
      display: contents;
    }

    b {
      font-size: 1.6rem;
    }

    p {
      grid-area: 2 / 1 / 3 / -1;
    }

    strong {
      display: inline;
      font-size: 1em;
    }
  }
</style>
