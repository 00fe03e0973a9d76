<!-- A player's caravel. A friendly troupe's has white sails. -->
<script lang="ts">
  import { SHAPES } from "../../../parts/Emblem.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import Caravel from "../art/Caravel.svelte";

  let { seat, friendly = false }: { seat: number; friendly?: boolean } = $props();
</script>

<span style:color={friendly ? "#fffaf0" : seatColour(seat)}>
  <Caravel />
  <svg viewBox="0 0 40 40" aria-hidden="true">
    <path d={SHAPES[seat]} transform="translate(21 14.5) scale(.9)" fill={friendly ? seatColour(seat) : "#fffaf0"} />
  </svg>
</span>

<style>
  span {
    display: grid;
    width: 100%;
  }

  span :global(svg) {
    grid-area: 1 / 1;
    width: 100%;
  }
</style>
