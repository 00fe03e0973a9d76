<!-- The middle of the table: how far the deal has gone, the pot, and who is ahead with what. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import { art, makeUp, percent } from "../cards";
  import { getInspect } from "../inspection";
  import { ahead, type Game, richest, ROUNDS, runnerUp } from "../view";
  import Chips from "./Chips.svelte";

  let { game, upright }: { game: Game; upright: boolean } = $props();

  const inspect = getInspect();
  const view = $derived(game.view);
  const leaders = $derived(ahead(view));
  const favourite = $derived.by(() => {
    const chances = view.seats.map(({ status }, seat) => (status === "in" && view.odds?.chances[seat]) || 0);
    const chance = Math.max(...chances);
    return chance && view.round ? { name: game.name(chances.indexOf(chance)), chance: percent(chance, view.odds?.exact) } : null;
  });
  // One card makes no combination, so the opening is the time to say how the match stands.
  const standing = $derived(view.asking === "rebuy" || view.round ? null : richest(view, Number(game.options.stack)));

  /** What the leading hand is made of, and what it beats, in words that need no knowledge of the ranks. */
  function why(leader: number): string {
    const own = makeUp(view.seats[leader].hand);
    const rival = runnerUp(view, leader);
    if (view.collecting !== undefined || leaders.length > 1) return own;
    if (rival === undefined) return t("beats-nothing", { own });
    const other = makeUp(view.seats[rival].hand);
    return own === other ? t("beats-on-kinds", { own, name: game.name(rival) }) : t("beats", { own, other });
  }
</script>

<header class={["centre", { upright }]}>
  <button class="stage" data-spot="stage" disabled={!view.last_deal} onclick={() => inspect("last-deal")}>
    <b>{t("deal-of", { deal: view.deal, deals: view.deals })}</b>
    <span>{view.round ? t("round-of", { round: view.round, rounds: ROUNDS }) : t("the-opening")}</span>
    {#if view.last_deal}<u>{t("previous-deal")}</u>{/if}
  </button>
  <button class="pot" onclick={() => inspect("pots")}>
    <small>{view.pots.length > 1 ? t("pot-count", { count: view.pots.length }) : t("pot")}</small>
    <Chips amount={view.pot} spot="pot" />
  </button>
  <span class="stock" data-spot="stock" role="img" aria-label={t("stock", { cards: view.stock })} title={t("stock", { cards: view.stock })}>
    <img src={art("back")} alt="" /><b>{view.stock}</b>
  </span>
  <button class="ladder" data-ladder onclick={() => inspect("ladder")}><img src={art("ladder")} alt="" />{t("ranks")}</button>

  <p class={["headline", { led: leaders.length }]}>
    {#if leaders.length}
      {const hand = $derived(view.seats[leaders[0]].hand)}
      {const names = $derived(game.names(leaders))}
      <Emblem seat={leaders[0]} size="1.7em" />
      <span>
        {#if view.collecting === undefined}
          <b>{t("is-ahead", { names, count: leaders.length, hand: local(hand.name) })}</b>
        {:else}
          <b>{t("collects", { name: names })}</b>
        {/if}
        {#if hand.strength}<small>{why(leaders[0])}</small>{/if}
      </span>
    {:else if standing}
      <Emblem seat={standing.seats[0]} size="1.7em" />
      <span>
        <b>{t("leads-match", { names: game.names(standing.seats), count: standing.seats.length })}</b>
        <small>{t("leads-by", { amount: standing.score, margin: standing.margin })}</small>
      </span>
    {:else}
      <span>
        <b>{t("nobody-ahead")}</b>
        <small>{favourite ? t("favourite", favourite) : t("what-counts")}</small>
      </span>
    {/if}
  </p>
</header>

<style>
  .centre {
    display: grid;
    grid-template: "stage pot stock ladder" auto "headline headline headline headline" auto / 1fr auto 2em auto;
    align-items: center;
    gap: 0.25em 0.6em;
    line-height: 1.1;
  }

  .stage {
    grid-area: stage;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-content: center;
    min-height: 2.75rem;
    padding-left: 0.3em;
    text-align: start;
  }

  .stage u {
    flex-basis: 100%;
    color: #bfe3dd;
    font-size: 0.86em;
  }

  .pot {
    grid-area: pot;
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.75rem;
    padding: 0 0.5em;
    border: 2px solid var(--gold-dark);
    border-radius: 2em;
    background: #06191d;
    color: #ffd970;
    font-size: 1.5em;
  }

  .pot small {
    color: var(--paper);
    font-size: 0.55em;
    font-weight: 800;
  }

  .stock {
    grid-area: stock;
    display: grid;
    place-items: center;
  }

  .stock > * {
    grid-area: 1 / 1;
  }

  .stock img {
    width: 100%;
    border-radius: 0.25em;
    box-shadow: 2px 2px 0 #d9c9a8;
  }

  .stock b {
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: #43286b;
  }

  .ladder {
    grid-area: ladder;
    display: grid;
    justify-items: center;
    min-width: 2.75rem;
    font-size: 0.86em;
    font-weight: 800;
    min-height: 2.75rem;
    align-content: center;
  }

  .ladder img {
    width: 2em;
  }

  .headline {
    grid-area: headline;
    display: flex;
    align-items: center;
    gap: 0.45em;
    height: 2.45em;
    padding: 0 0.6em;
    border-radius: 0.65em;
    background: #06191d99;
    overflow-wrap: anywhere;
  }

  .headline span {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .centre:not(.upright) .headline span > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .headline b {
    font-weight: 900;
  }

  .headline small {
    font-size: 0.88em;
  }

  .led {
    background: linear-gradient(#ffd970, var(--gold));
    color: var(--ink);
  }

  .upright {
    grid-template: "stage stage" "pot pot" "headline headline" "stock ladder" / 1fr 1fr;
    justify-items: center;
    gap: var(--spacing, 1.1em) 0;
    text-align: center;
  }

  .upright .stage {
    display: grid;
    gap: 0.2em;
    text-align: center;
  }

  .upright .stage b {
    font: 800 1.5em var(--display);
    font-variant-numeric: lining-nums;
  }

  .upright .pot {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    min-width: 4.4em;
    min-height: var(--pot, 4.4em);
    border-width: 4px;
    border-radius: 3em;
    font-size: 2em;
  }

  .upright .stock {
    width: 3em;
  }

  .upright .headline {
    flex-direction: column;
    justify-content: center;
    width: 100%;
    height: auto;
    min-height: var(--headline, 9em);
    padding: 0.6em;
  }

  .upright .headline span {
    flex: none;
    gap: 0.3em;
  }

  @container centre (max-width: 19rem) {
    .centre {
      grid-template: "stage stage stage" "pot stock ladder" "headline headline headline" / minmax(0, 1fr) 2em auto;
    }

    .stage {
      min-height: 44px;
    }

    .pot {
      justify-self: start;
    }

    .headline {
      height: auto;
      padding-block: 0.3em;
    }

    .centre:not(.upright) .headline span > * {
      white-space: normal;
    }
  }
</style>
