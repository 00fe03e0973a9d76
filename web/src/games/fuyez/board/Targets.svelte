<!-- The lit cells, and the frame around the chosen one. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import type { Aiming, Target } from "../aiming.svelte";
  import { firstPlace } from "../keys";
  import { type Game, label } from "../view";
  import Sign from "./Sign.svelte";
  import Tile from "./Tile.svelte";

  let { game, aiming }: { game: Game; aiming: Aiming } = $props();

  const framed = $derived(aiming.cursor ?? firstPlace(game, aiming));

  /** Which way a step goes, in degrees from north. */
  function bearing({ row, column, move }: Target): number {
    const from = game.view.pawns[(move?.seat as number | undefined) ?? game.seat!];
    return (Math.atan2(column - from.column, row - from.row) * 180) / Math.PI;
  }
</script>

{#each aiming.targets as target (label(target))}
  {const step = $derived(target.kind === "move" || target.kind === "pull")}
  <button
    class={["cell target", target.kind, { step }]}
    style:--row={target.row}
    style:--column={target.column}
    data-target={label(target)}
    data-kind={target.kind}
    aria-label={t(`target-${target.kind}`, { cell: label(target), name: game.name(target.seat ?? 0) })}
    onclick={() => aiming.tap(target)}
  >
    {#if target.kind === "lay"}
      <Tile paths={target.paths!} />
    {:else}
      <span><Sign name={step ? "move" : target.kind} angle={step ? bearing(target) : 0} /></span>
    {/if}
  </button>
{/each}

{#if framed}
  <div class={["cell frame", { suggested: !aiming.cursor }]} style:--row={framed.row} style:--column={framed.column}></div>
{/if}

<style>
  .target {
    --light: #5dffa0;
    z-index: 1;
    display: grid;
    place-items: center;
  }

  .target::after {
    position: absolute;
    inset: 2px;
    border: 3px solid var(--light);
    border-radius: 10%;
    box-shadow: 0 0 10px var(--light), inset 0 0 10px var(--light);
    content: "";
  }

  .lay > :global(img) {
    width: 86%;
    opacity: 0.62;
  }

  .lay:hover > :global(img) {
    opacity: 0.9;
  }

  span {
    width: 46%;
    padding: 7%;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--light);
    color: var(--ink);
  }

  .left,
  .right,
  .grab,
  .rope,
  .remove {
    --light: var(--gold);
    place-items: end;
  }

  :is(.left, .right, .grab, .rope, .remove) span {
    width: 38%;
    padding: 5%;
  }

  :is(.left, .right, .remove, .turn)::after {
    border-width: 2px;
    box-shadow: none;
  }

  .turn::after {
    inset: 8%;
    border-style: dashed;
  }

  .turn span {
    border-color: #0000;
    background: none;
    color: var(--light);
  }

  .wall,
  .sink {
    --light: #ff9a76;
  }

  .frame {
    z-index: 1;
    border: 4px solid #fff;
    border-radius: 10%;
    box-shadow: 0 0 0 2px var(--ink), 0 0 14px #fff;
    pointer-events: none;
  }

  /* It shows where Enter would play, which means nothing without a keyboard. */
  @media (hover: none) {
    .suggested {
      display: none;
    }
  }
</style>
