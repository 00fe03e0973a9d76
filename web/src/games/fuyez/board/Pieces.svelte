<!-- Cards, walls, the exit and pawns. A tap that is no move explains what was tapped. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import { t } from "../../../shell/words.svelte";
  import type { Aiming } from "../aiming.svelte";
  import { art, describePaths, shapeOf } from "../cards";
  import { tumble } from "../motion";
  import type { News } from "../news.svelte";
  import { type Card, type Game, label, same, type View } from "../view";
  import Tile from "./Tile.svelte";

  type Props = { game: Game; view: View; aiming: Aiming; news: News; urgent: boolean };
  let { game, view, aiming, news, urgent }: Props = $props();

  const pawns = $derived(view.pawns.map((pawn, seat) => ({ ...pawn, seat })).filter(({ fate }) => fate !== "fallen"));
  const saved = $derived(pawns.filter(({ fate }) => fate === "escaped").map(({ seat }) => seat));

  function remarks(card: Card): string {
    const pawn = pawns.find((one) => same(one, card));
    const who = pawn && t("stands-here", { name: game.name(pawn.seat) });
    return [who, t(card.row < view.safe_row ? "about-doomed" : "about-safe")].filter(Boolean).join(" ");
  }

  function tap(card: Card) {
    if (aiming.tap({ row: card.row, column: card.column })) return;
    news.show({ picture: art(shapeOf(card.paths)), title: `${label(card)} · ${describePaths(card.paths)}`, text: remarks(card) });
  }
</script>

{#if view.exit}
  <button
    class="cell exit" data-spot="exit"
    tabindex="-1"
    style:--row={view.exit.row}
    style:--column={view.exit.column}
    onclick={() => news.explain("exit", "exit")}
  >
    <img src={art("exit")} alt={t("about-exit-title")} />
  </button>
{/if}

{#each view.cards as card (label(card))}
  {const doomed = $derived(card.row < view.safe_row && !game.result)}
  <button
    class={["cell card", { doomed, trembling: doomed && urgent }]}
    tabindex="-1"
    style:--row={card.row}
    style:--column={card.column}
    data-card={label(card)}
    aria-label="{label(card)}, {describePaths(card.paths)}. {remarks(card)}"
    onclick={() => tap(card)}
    out:tumble={card}
  >
    <Tile paths={card.paths} />
  </button>
{/each}

{#each view.walls as wall (label(wall))}
  <button
    class="cell card"
    tabindex="-1"
    style:--row={wall.row}
    style:--column={wall.column}
    onclick={() => news.explain("wall", "bricks")}
    out:tumble={wall}
  >
    <img src={art("bricks")} alt="{label(wall)}, {t('about-wall-title')}" />
  </button>
{/each}

{#each pawns as pawn (pawn.seat)}
  <div
    class={["cell pawn", pawn.fate, { asked: view.stage !== "stand" && game.waiting.includes(pawn.seat) }]}
    style:--row={pawn.row}
    style:--column={pawn.column}
    style:--colour={seatColour(pawn.seat)}
    style:--shift={saved.indexOf(pawn.seat) - (saved.length - 1) / 2}
    data-pawn={pawn.seat}
    data-at={label(pawn)}
    out:tumble={pawn}
  >
    <img src={art(`runner-${pawn.seat}`)} alt="" />
    {#if pawn.fate === "running"}
      <span class="badge"><Emblem seat={pawn.seat} size="100%" /></span>
      {#if pawn.seat === game.seat && view.pawns.length > 1}<b>{t("you")}</b>{/if}
    {/if}
  </div>
{/each}

<style>
  img {
    width: 100%;
  }

  .card {
    animation: pop 0.18s;
  }

  .exit {
    border-radius: 10%;
    box-shadow: 0 0 calc(var(--cell) * 0.8) calc(var(--cell) * 0.2) #fff3a088;
  }

  .doomed::after {
    position: absolute;
    inset: 0;
    background: url("../art/cracks.svg");
    content: "";
  }

  /* The button itself keeps still, so that it stays as easy to hit. */
  .trembling > :global(img),
  .trembling::after {
    animation: tremble 0.23s calc(var(--column) * -70ms) infinite linear;
  }

  /* Over the red of the doomed rows, which would make all pawns alike. */
  .pawn {
    z-index: 1;
    pointer-events: none;
    transition: left 0.18s ease-out, bottom 0.18s ease-out;
  }

  /* Small enough to leave its card's four sides in view. */
  .pawn img {
    position: absolute;
    top: 19%;
    left: 20%;
    width: 60%;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 2px 1px #0008);
  }

  .asked::before {
    position: absolute;
    inset: 3%;
    border: 3px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--colour), 0 0 12px 3px var(--colour);
    content: "";
  }

  .asked img {
    animation: jog 0.3s infinite alternate;
  }

  .escaped img {
    top: -32%;
    left: calc(22% + var(--shift) * 42%);
    width: 56%;
  }

  .badge {
    position: absolute;
    bottom: 3%;
    left: 3%;
    width: 26%;
    height: 26%;
  }

  b {
    position: absolute;
    right: -4%;
    bottom: 2%;
    padding: 0 0.25em;
    border: 1px solid var(--ink);
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-size: calc(var(--cell) * 0.15);
    font-weight: 900;
    line-height: 1.2;
  }

  @keyframes tremble {
    25% {
      transform: translate(2px, -1px) rotate(1.6deg);
    }

    75% {
      transform: translate(-2px, 1px) rotate(-1.6deg);
    }
  }

  @keyframes jog {
    to {
      transform: translateY(-7%) rotate(4deg);
    }
  }
</style>
