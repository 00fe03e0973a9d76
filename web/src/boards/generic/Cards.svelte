<!-- A row of cards, a pile, or the place for one. -->
<script lang="ts">
  import { t } from "../../shell/words.svelte";
  import { placeKey, targetKey } from "../moves/targets";
  import Card from "./Card.svelte";
  import { getDesk } from "./desk";
  import { spoken } from "./faces";
  import type { PieceOf } from "./pieces";
  import Tap from "./Tap.svelte";

  /** `small` cards, as on a mat, have no room for their names. */
  let { piece, small = false }: { piece: PieceOf<"cards">; small?: boolean } = $props();

  const MOST_SHOWN = 16;

  const desk = getDesk();
  const placed = $derived.by(() => {
    const seen = new Map<string | undefined, number>();
    return (piece.stacked ? piece.faces.slice(-1) : piece.faces).map((face, index) => {
      seen.set(face?.id, (seen.get(face?.id) ?? 0) + 1);
      const [byId, byIndex] = [face ? targetKey("card", piece.path, face.id) : "", placeKey(piece.path, index)];
      const spot = `${byId} ${seen.get(face?.id)}`;
      return { face, target: desk.chooser?.standing(byIndex, spot) ? byIndex : byId, spot };
    });
  });
  const playable = $derived(placed.some(({ target, spot }) => desk.chooser?.standing(target, spot)));
  const shown = $derived(playable || piece.path.startsWith("hand") ? placed : placed.slice(0, MOST_SHOWN));
  const left = $derived(piece.stacked ? 0 : piece.count - shown.length);
  const named = $derived(shown.some(({ face }) => face && !face.obvious));
  const tight = $derived(small && !playable);
  const hidesSomething = $derived(piece.faces.some((face) => face && (face.lines.length || (small && face.name) || piece.stacked || left)));
  const backs = $derived(!playable && piece.faces.every((face) => !face));
</script>

<div
  class={["cards", { stacked: piece.stacked, fanned: !named || tight, tight, playable, backs }]}
  role={backs ? "img" : undefined}
  aria-label={backs ? (piece.count ? t("board-cards", { count: piece.count }) : t("board-empty")) : undefined}
>
  {#each shown as { face, target, spot } (spot)}
    <span class="slot" data-piece={face ? `card ${face.id}` : "back"}>
      <Tap {target} {spot} label={backs ? "" : spoken(face)}><Card {face} back={desk.reading.drawings.back} /></Tap>
    </span>
  {:else}
    <span class="empty"></span>
  {/each}
  {#if piece.stacked}<b class="count">{piece.count}</b>{/if}
  {#if left > 0}<b class="count">+{left}</b>{/if}
  {#if desk.look && hidesSomething && !playable}
    <button class="look" aria-label={t("board-look", { what: piece.label })} onclick={() => desk.look!(piece)}></button>
  {/if}
</div>

<style>
  .cards {
    --gap: calc(var(--card) / 12);
    --step: calc(var(--card) + var(--gap));
    --round: calc(var(--card) / 10);
    --raise: 0.6rem;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, center);
    gap: calc(var(--gap) * 1.6) 0;
    max-width: 100%;
    padding-inline: calc((var(--card) + var(--gap) - var(--step)) / 2);
  }

  /* Short of room, cards slide under each other before they begin another row. */
  .fanned {
    --step: calc(var(--card) * 0.58);
  }

  .backs {
    --step: calc(var(--card) * 0.3);
  }

  .playable {
    --gap: 0.55rem;
  }

  .fanned.playable {
    --step: max(2.4rem, var(--card) * 0.58);
  }

  .slot {
    display: flex;
    flex: 1 1 var(--step);
    justify-content: center;
    width: var(--pitch, calc(var(--card) + var(--gap)));
    min-width: 0;
    max-width: var(--pitch, calc(var(--card) + var(--gap)));
  }

  .backs:not(.stacked),
  .tight:not(.stacked) {
    --pitch: var(--step);
  }

  .playable .slot:not(:has(:global([data-tap]))) {
    filter: saturate(0.5) brightness(0.85);
  }

  .slot > :global(*) {
    flex: none;
  }

  .cards.stacked {
    --step: calc(var(--card) + var(--gap));
    margin-bottom: calc(var(--card) / 12);
  }

  .stacked :global(.card) {
    --sheet: calc(var(--card) / 36);
    box-shadow:
      0 var(--sheet) 0 #f8eed7,
      0 calc(var(--sheet) + 1px) 0 var(--outline),
      0 calc(var(--sheet) * 2 + 1px) 0 #ead9b4,
      0 calc(var(--sheet) * 2 + 2px) 0 var(--outline),
      0 calc(var(--sheet) * 5) calc(var(--sheet) * 4) #0007;
  }

  .empty {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: 2px dashed color-mix(in srgb, currentColor 35%, transparent);
    border-radius: var(--round);
    background: #0000001c;
  }

  .cards:has(.empty) {
    padding: 0;
  }

  .count {
    position: absolute;
    right: -0.45em;
    top: -0.3em;
    min-width: 1.7em;
    padding: 0 0.35em;
    border: 2px solid var(--outline);
    border-radius: 1em;
    background: #fffaf0;
    color: var(--outline);
    font-size: clamp(0.75rem, var(--card) / 4.5, 1.2rem);
    font-weight: 900;
    text-align: center;
  }

  .look {
    position: absolute;
    inset: min(0px, 50% - 22.5px);
    border-radius: var(--round);
    cursor: zoom-in;
  }
</style>
