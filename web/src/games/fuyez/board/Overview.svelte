<!-- The whole maze in a strip. A tap or a drag looks there. -->
<script lang="ts">
  import { seatColour } from "../../../parts/seatColours";
  import { SHAPES } from "../../../parts/Emblem.svelte";
  import { label, type Place, type View } from "../view";

  type Props = { view: View; rows: number; lowest: number; seen: number; onlook(row: number): void };
  let { view, rows, lowest, seen, onlook }: Props = $props();

  const share = (count: number) => `${(100 * count) / rows}%`;
  const box = ({ row, column }: Place) => `left: ${column * 20}%; bottom: ${share(row)}; height: ${share(1)}`;

  function look(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (!event.buttons) return;
    const { bottom, height } = event.currentTarget.getBoundingClientRect();
    onlook(((bottom - event.clientY) / height) * rows);
  }
</script>

<div class="overview" aria-hidden="true" style:--rows={rows} onpointerdown={look} onpointermove={look}>
  <div class="band doomed" style:height={share(view.safe_row)}></div>
  <div class="band fallen" style:height={share(view.floor)}></div>
  {#each view.cards as card (label(card))}<i style={box(card)}></i>{/each}
  {#each view.walls as wall (label(wall))}<i class="wall" style={box(wall)}></i>{/each}
  {#if view.exit}<i class="exit" style={box(view.exit)}></i>{/if}
  <div class="band sight" style:bottom={share(lowest)} style:height={share(seen)}></div>
  {#each view.pawns as pawn, seat (seat)}
    {#if pawn.fate === "running"}
      <svg viewBox="-8 -8 16 16" style:left="{10 + pawn.column * 20}%" style:bottom={share(pawn.row + 0.5)}>
        <path d={SHAPES[seat]} fill={seatColour(seat)} stroke="#fff" stroke-width="1.6" />
      </svg>
    {/if}
  {/each}
</div>

<style>
  .overview {
    position: relative;
    align-self: center;
    height: min(100% - 2.4rem, var(--rows) * max(var(--overview) / 3, 0.9rem));
    margin-right: 0.15rem;
    overflow: hidden;
    border: 1px solid #ffffff30;
    border-radius: 0.4rem;
    background: #1f1733;
    cursor: pointer;
    touch-action: none;
  }

  .overview > * {
    position: absolute;
  }

  i {
    width: 20%;
    outline: 1px solid #1f173388;
    background: #c9a566;
  }

  .wall {
    background: #b5563f;
  }

  .exit {
    background: #fff6c9;
    box-shadow: 0 0 8px 4px #ffe08a;
  }

  .band {
    bottom: 0;
    width: 100%;
  }

  .doomed {
    background: #ff3d1f55;
  }

  .fallen {
    background: linear-gradient(#c2321f, #ff8a2a);
  }

  .sight {
    border: 2px solid #fff9;
    border-radius: 0.3rem;
  }

  svg {
    width: max(0.75rem, 32%);
    translate: -50% 50%;
  }
</style>
