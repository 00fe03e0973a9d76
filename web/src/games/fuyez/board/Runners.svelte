<!-- Everyone in turn order: who plays, with how many actions, and how each is doing. -->
<script lang="ts">
  import BotMark from "../../../parts/BotMark.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import type { News } from "../news.svelte";
  import type { Game, Pawn } from "../view";

  let { game, news }: { game: Game; news: News } = $props();

  const view = $derived(game.view);

  function standing(pawn: Pawn, seat: number): string {
    if (pawn.fate !== "running") return t(`fate-${pawn.fate}`);
    if (view.stage === "stand" && seat === view.first && view.pawns.length > 1) return t("plays-first-short");
    if (view.stage === "stand") return t(game.waiting.includes(seat) ? "getting-ready" : "is-ready");
    return view.exit ? t("rows-to-go", { rows: view.exit.row - pawn.row }) : t("on-row", { row: pawn.row });
  }
</script>

<ol aria-label={t("runners")}>
  {#each view.pawns as pawn, seat (seat)}
    {const asked = $derived(game.waiting.includes(seat))}
    {const team = $derived(view.mode === "teams" ? t("team", { team: pawn.team + 1 }) : "")}
    {const actions = $derived(view.turn === seat ? view.actions : pawn.next_actions)}
    {const text = $derived([team, standing(pawn, seat)].filter(Boolean).join(" · "))}
    {const level = $derived(game.seats[seat]?.bot)}
    <li class={[pawn.fate, { asked }]} style:--colour={seatColour(seat)} aria-current={asked}>
      <button onclick={() => news.show({ picture: art(`runner-${seat}`), title: game.name(seat), text })}>
        <img src={art(`runner-${seat}`)} alt="" />
        <span class="name">
          <Emblem {seat} size="1.1em" /><bdi class="clipped">{game.name(seat)}</bdi>
          {#if seat === game.seat}<em>{t("you")}</em>{/if}
          {#if level}<span class="level"><BotMark {level} size="0.9em" /></span>{/if}
        </span>
        <small class="clipped">
          {#if team}<u title={team}>{pawn.team + 1}</u>{/if}{standing(pawn, seat)}
        </small>
        {#if pawn.fate === "running" && !game.result}
          <span class="pips" role="img" aria-label={t("actions-left", { actions })}>
            {#each { length: actions }}<i></i>{/each}
          </span>
        {/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-content: start;
    gap: 0.2rem;
    padding: 0.3rem;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 0.1rem 0.2rem 0.2rem;
    border-bottom: 3px solid var(--colour);
    border-radius: 0.5rem;
    background: var(--plum);
    font-size: 0.78rem;
    line-height: 1.2;
    text-align: start;
    min-height: 2.75rem;
  }

  .asked button {
    background: var(--paper);
    color: var(--ink);
  }

  .fallen bdi {
    text-decoration: line-through;
  }

  .fallen img {
    filter: grayscale(1);
    rotate: 160deg;
  }

  .escaped button {
    background: var(--green);
  }

  img,
  em {
    display: none;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 900;
  }

  small {
    font-size: 0.85em;
  }

  u {
    margin-right: 0.3em;
    padding: 0 0.3em;
    border-radius: 0.25em;
    background: var(--gold);
    color: var(--ink);
    font-weight: 900;
    text-decoration: none;
  }

  .pips {
    position: absolute;
    right: 0.3rem;
    bottom: -0.4rem;
    display: flex;
    gap: 0.15em;
  }

  /* On the lower edge, since five names need all of their line. */
  .level {
    position: absolute;
    bottom: -0.4rem;
    left: 0.2rem;
    display: flex;
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: var(--night);
    color: var(--on-dark);
  }

  i {
    width: 0.75em;
    height: 0.75em;
    border: 1px solid var(--ink);
    border-radius: 50%;
    background: #8d7793;
  }

  .asked i {
    background: var(--gold);
  }

  @media (min-width: 62rem) and (min-height: 46rem) {
    ol {
      grid-auto-flow: row;
      gap: 0.4rem;
      padding: 0;
      overflow-y: auto;
    }

    button {
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      gap: 0 0.6rem;
      padding: 0.2rem 0.8rem 0.2rem 0.4rem;
      border-bottom: 0;
      border-left: 5px solid var(--colour);
      border-radius: 0.75rem;
      font-size: 1.05rem;
    }

    img {
      display: block;
      grid-row: 1 / 3;
      width: clamp(2.4rem, 6vh, 3.6rem);
    }

    small {
      grid-area: 2 / 2;
    }

    em {
      display: inline;
      font-size: 0.8em;
      font-style: normal;
      font-weight: 600;
    }

    .level {
      position: static;
      background: none;
      color: inherit;
    }

    .pips {
      position: static;
      grid-area: 1 / 3 / 3;
      font-size: 1.3rem;
    }
  }

  @media (max-width: 19rem) {
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-flow: row;
    }

    button {
      min-height: 0;
    }
  }
</style>
