<!-- A seat's badge. Each has a shape as well as a colour, so that colour is never the only clue. -->
<script lang="ts" module>
  /** Drawn around the origin, within a radius of 7. */
  export const SHAPES = [
    "M0 6C-9-1-6-7-2.8-5.6-1.3-5-.4-4 0-3 .4-4 1.3-5 2.8-5.6 6-7 9-1 0 6Z",
    "M0-7 2-2.4 6.9-2 3.2 1.2 4.3 6 0 3.5-4.3 6-3.2 1.2-6.9-2-2-2.4Z",
    "M0-7 6.3 4.5H-6.3Z",
    "M0-7 5.6 0 0 7-5.6 0Z",
    "M1.5-6.3A6.4 6.4 0 1 0 6 2.8 5.2 5.2 0 0 1 1.5-6.3Z",
    "M0-7C3-3 4.8-.6 4.8 1.8A4.8 4.8 0 0 1-4.8 1.8C-4.8-.6-3-3 0-7Z",
    "M2-7-5 1H-.8L-2 7 5-1.4H.8Z",
    "M-4.6-4.6H4.6V4.6H-4.6Z",
    "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z",
  ];

  let drawingOf = $state.raw<(seat: number) => string | undefined>();

  /** While the calling board is shown, the whole page marks a seat with the board's drawing for it, if it has one. */
  export function drawEmblems(drawing: (seat: number) => string | undefined): void {
    $effect(() => {
      drawingOf = drawing;
      return () => drawingOf === drawing && (drawingOf = undefined);
    });
  }
</script>

<script lang="ts">
  import { seatColour } from "./seatColours";

  let { seat, size = "1.5rem" }: { seat: number; size?: string } = $props();

  const drawing = $derived(drawingOf?.(seat));
</script>

{#if drawing}
  <img src={drawing} alt="" style:width={size} style:height={size} />
{:else}
  <svg viewBox="-12 -12 24 24" style:width={size} style:height={size} aria-hidden="true">
    <circle r="11" fill={seatColour(seat)} stroke="#2b1a2e" stroke-width="1.5" />
    <path d={SHAPES[seat % SHAPES.length]} fill="#fffaf0" />
  </svg>
{/if}

<style>
  img,
  svg {
    flex: none;
    object-fit: contain;
  }
</style>
