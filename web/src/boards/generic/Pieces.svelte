<!-- The small things on a line, then the others, each with its name. -->
<script lang="ts">
  import { targetKey } from "../moves/targets";
  import { fieldName } from "../naming";
  import Cards from "./Cards.svelte";
  import { getDesk } from "./desk";
  import Dice from "./Dice.svelte";
  import Grid from "./Grid.svelte";
  import Numbers from "./Numbers.svelte";
  import { isSmall, type Piece } from "./pieces";
  import Pieces from "./Pieces.svelte";
  import Tap from "./Tap.svelte";
  import Token from "./Token.svelte";

  /** `grand` tokens have the middle of the table to themselves. */
  let { pieces, small = false, grand = false }: { pieces: Piece[]; small?: boolean; grand?: boolean } = $props();

  const desk = getDesk();
  const tokens = $derived(pieces.filter(isSmall));
  const others = $derived(pieces.filter((piece) => !isSmall(piece)));
</script>

{#if tokens.length}
  <div class="tokens">{#each tokens as piece (piece.path)}<Token {piece} {grand} />{/each}</div>
{/if}
{#if others.length}
  <div class={["zones", { small }]}>
    {#each others as piece (piece.path)}
      {const target = $derived(targetKey("place", piece.path))}
      <figure class={[piece.kind, { pile: piece.kind === "cards" && piece.stacked }]} data-field={piece.name}>
        <figcaption class={{ unseen: piece.kind === "grid" && ["board", "grid", "cells"].includes(piece.name) }}>{piece.label}</figcaption>
        {#if piece.kind === "cards"}
          <Cards {piece} {small} />
        {:else if piece.kind === "dice"}
          <Dice {piece} />
        {:else if piece.kind === "grid"}
          <Grid {piece} />
        {:else if piece.kind === "group"}
          <Pieces pieces={piece.pieces} {small} />
        {:else if piece.kind === "numbers"}
          <Numbers {piece} {small} />
        {:else if piece.kind === "note"}
          <div class="paper printed">{#each piece.lines as line}<p dir="auto">{line}</p>{/each}</div>
        {/if}
        {#if desk.chooser?.standing(target)}<span class="whole"><Tap {target} label="{fieldName(piece.name)} {piece.label}" /></span>{/if}
      </figure>
    {/each}
  </div>
{/if}

<style>
  .tokens,
  .zones {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, center);
    min-width: 0;
    max-width: 100%;
  }

  .tokens {
    gap: 0.35em;
  }

  .zones {
    align-items: center;
    gap: 0.7em 1.3em;
  }

  .zones.small {
    align-items: start;
    gap: 0.25em 0.7em;
  }

  figure {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: var(--justify, center);
    gap: 0.3em;
    min-width: 0;
    max-width: 100%;
  }

  .small figure {
    gap: 0.1em;
  }

  figcaption {
    max-width: 100%;
    font-size: 0.85em;
    font-weight: 800;
    letter-spacing: 0.02em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .pile {
    --card: var(--pile);
  }

  .group {
    --card: var(--nested);
    --pile: var(--nested);
    --grid-width: 13rem;
    padding: 0.35em 0.4em 0.5em;
    border: 1px solid #f2b63255;
    border-radius: 0.7em;
    background: #0000001f;
  }

  .whole {
    --round: 0.6rem;
    position: absolute;
    inset: -0.25rem;
    display: grid;
  }

  .paper {
    max-width: min(100%, 30rem);
    padding: 0.45em 0.8em;
    border: 1px solid var(--outline);
    border-radius: 0.2em 0.2em 1em;
    background: linear-gradient(#fffaf0, #f3e5c3);
    box-shadow: 0 2px 5px #0006;
    color: var(--outline);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }

  .paper p + p {
    border-top: 1px solid #2b1a2e22;
  }
</style>
