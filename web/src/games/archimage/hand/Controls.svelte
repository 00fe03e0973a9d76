<!-- The open question, with a button for each of the server's legal moves. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dock from "../../../parts/Dock.svelte";
  import { digitOf, isShortcut } from "../../../parts/shortcuts";
  import type { Move } from "../../../shell/types";
  import { t } from "../../../shell/words.svelte";
  import { art, cardName, percent } from "../cards";
  import Card from "../table/Card.svelte";
  import type { Game } from "../view";
  import Amount from "./Amount.svelte";

  let { game, afterGame }: { game: Game; afterGame: Snippet } = $props();

  const REFUSING = ["fold", "sit-out", "pass"];

  const view = $derived(game.view);
  const wager = $derived(view.wager);
  const me = $derived(view.seats[game.seat ?? 0]);
  const asked = $derived(game.question);
  const suggested = $derived(wager?.presets.find(({ name }) => name === "usual")?.amount ?? wager?.least ?? 0);
  // A chosen amount outlasts a new view of the same question, as when a spectator arrives.
  let amount = $derived.by(() => {
    void asked;
    return suggested;
  });

  const flowers = $derived(game.movesOf("sacrifice"));
  const choices = $derived.by(() => {
    const plain = game.legal.filter((move) => move.type !== "sacrifice" && !("amount" in move));
    const priced = game.legal.find((move) => "amount" in move);
    const refusals = plain.filter(({ type }) => REFUSING.includes(type));
    return [...refusals, ...plain.filter((move) => !refusals.includes(move)), ...(priced ? [{ ...priced, amount }] : [])];
  });

  // A newcomer follows the gold button, so it only raises the stakes once they have picked an amount.
  const stressed = $derived.by(() => {
    if (view.asking === "lead") return null;
    if (view.asking === "bet" && amount === suggested) return wager?.call ? "call" : "check";
    return choices.at(-1)?.type;
  });

  const question = $derived(view.asking === "bet" && wager?.call ? "call" : view.asking);
  const facts = $derived({
    amount: wager?.call ?? 0,
    pot: view.pot,
    stack: Number(game.options.stack),
    ...(view.accusation && {
      amount: view.accusation.fee,
      names: game.names(view.accusation.accused),
      prize: view.accusation.prize,
      chance: percent(view.accusation.chance),
      gold: view.accusation.chance === 1 ? "shows" : view.accusation.chance ? "hidden" : "out-of-reach",
    }),
  });

  function label(move: Move): string {
    const cost = "amount" in move ? amount - me.bet : ["call", "match"].includes(move.type) ? facts.amount : 0;
    if (cost && cost >= me.chips) return t("do-all-in", { amount: me.chips });
    const key = move.type === "pass" ? `do-not-${view.asking}` : `do-${move.type}`;
    return t(key, { amount: "amount" in move ? amount : facts.amount, cards: Number(move.cards ?? 0) });
  }

  function onkeydown(event: KeyboardEvent) {
    const move = [...choices, ...flowers][(digitOf(event) ?? 0) - 1];
    if (move && isShortcut(event)) void game.play(move);
  }
</script>

<svelte:window {onkeydown} />

{#if choices.length}
  <Dock session={game} prompt={t(`ask-${question}`, facts)} hint={t(`hint-${question}`, facts)} {afterGame}>
    {#snippet action()}
      {#each flowers as move, place (move.card)}
        {const words = $derived(t("sacrifice-card", { card: cardName(String(move.card)) }))}
        <button
          class="button small flower"
          data-move="sacrifice"
          aria-label={words}
          aria-keyshortcuts={String(choices.length + place + 1)}
          title={words}
          onclick={() => game.play(move)}
        >
          <span><Card card={String(move.card)} /></span>
          {#if flowers.length === 1}{t("do-sacrifice")}{/if}
        </button>
      {/each}
    {/snippet}
    <div class="controls">
      {#if wager && wager.most > wager.least}<Amount {wager} bind:amount />{/if}
      <div class="choices">
        {#each choices as move, place (place)}
          <button
            class={["button", { primary: move.type === stressed }]}
            data-move={move.type}
            data-cards={move.cards}
            aria-keyshortcuts={String(place + 1)}
            onclick={() => game.play(move)}
          >
            <kbd aria-hidden="true">{place + 1}</kbd>
            {#if move.type === "accuse"}<img src={art("throne")} alt="" />{/if}
            {label(move)}
          </button>
        {/each}
      </div>
    </div>
  </Dock>
{:else}
  <Dock session={game} {afterGame} />
{/if}

<style>
  .controls {
    display: grid;
    gap: 0.35rem 1.5rem;
  }

  .choices {
    display: flex;
    gap: 0.4rem;
  }

  .choices button {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
    font-size: 0.95rem;
  }

  .choices img {
    width: 1.7rem;
  }

  .flower {
    gap: 0.3rem;
    min-width: 0;
    padding: 0.15rem 0.3rem;
    background: color-mix(in srgb, #ff6f9c 22%, var(--paper-light));
  }

  .flower span {
    flex: 0 1 1.6rem;
    width: 1.6rem;
  }

  kbd {
    display: none;
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    color: var(--ink-soft);
    font: inherit;
    font-size: 0.75em;
  }

  @media (min-width: 62rem) {
    .controls {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }

    kbd {
      display: block;
    }
  }

  @media (max-width: 19rem) {
    .choices {
      flex-wrap: wrap;
    }
  }
</style>
