<!-- A counter, a track, a word or a marker: what fits on one line. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import Tally from "../../parts/Tally.svelte";
  import { t } from "../../shell/words.svelte";
  import { figure } from "../naming";
  import { getDesk } from "./desk";
  import type { PieceOf } from "./pieces";

  let { piece, grand }: { piece: PieceOf<"counter" | "badge" | "seats">; grand: boolean } = $props();

  const MOST_NOTCHES = 15;
  const desk = getDesk();
</script>

<p class={["token", { grand }]} data-field={piece.name}>
  {#if piece.kind === "seats"}
    <span class="label">{piece.label}</span>
    {#each piece.seats as seat (seat)}<Emblem {seat} size="1.5em" /><bdi>{desk.reading.naming.seats[seat]}</bdi>{/each}
  {:else}
    <img src={piece.drawing.picture} alt="" />
    <span class="label">{piece.label}</span>
    {#if piece.kind === "badge"}
      {#key piece.word}{#if piece.word}<b class="word">{piece.word}</b>{/if}{/key}
    {:else if piece.most}
      <b>{t("board-out-of", { value: piece.value, most: piece.most })}</b>
      <span class="track" style:--notches={piece.most > MOST_NOTCHES ? 1 : piece.most} style:--share={Math.min(1, Math.max(0, piece.value / piece.most))}></span>
    {:else}
      <b class="figure">{#if Number.isInteger(piece.value)}<Tally value={piece.value} />{:else}{figure(piece.value)}{/if}</b>
    {/if}
  {/if}
</p>

<style>
  .token {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
    max-width: 100%;
    padding: 0.15em 0.7em 0.15em 0.2em;
    border-radius: 1.1em;
    background: #00000047;
    box-shadow: inset 0 1px 3px #0006, 0 1px 0 #ffffff22;
    line-height: 1.15;
    overflow-wrap: anywhere;
    animation: pop 0.3s;
  }

  img {
    width: 1.75em;
    height: 1.75em;
    object-fit: contain;
  }

  .label {
    font-size: 0.9em;
    font-weight: 700;
  }

  .label:first-child {
    margin-inline-start: 0.5em;
  }

  b,
  bdi {
    color: #ffe28a;
    font-weight: 900;
  }

  .figure {
    white-space: nowrap;
    font-size: 1.2em;
  }

  .word {
    animation: pop 0.3s;
  }

  .track {
    width: clamp(3.5em, var(--notches) * 0.7em, 7em);
    height: 0.65em;
    background: linear-gradient(#ffd25e, #f2b632) 0 / calc(var(--share) * 100%) no-repeat #ffffff38;
    mask: linear-gradient(90deg, #000 calc(100% - 2px), #0000 0) 0 / calc(100% / var(--notches));
    transition: background-size 0.4s;
  }

  .grand {
    flex-direction: column;
    gap: 0.15em;
    min-width: 7em;
    padding: 0.3em 0.6em;
    background: none;
    box-shadow: none;
    font-size: 1.2em;
    text-align: center;
  }

  .grand img {
    width: var(--medal);
    height: var(--medal);
    margin-bottom: 0.35em;
    padding: calc(var(--medal) / 7);
    border: 2px solid var(--outline);
    border-radius: 50%;
    background: radial-gradient(#fffaf0 35%, #f3d98f);
    box-shadow: inset 0 0 0 0.25rem #f2b632, inset 0 0 0 0.33rem #a8703f, 0 0.25rem 0 #8a5a12, 0 0.5rem 0.8rem #0008;
  }

  .grand b {
    font-size: 1.3em;
  }

  /* The change would cover the label. */
  .grand .figure :global(b) {
    inset: 0.1em auto auto calc(100% + 0.3em);
    font-size: 0.65em;
  }
</style>
