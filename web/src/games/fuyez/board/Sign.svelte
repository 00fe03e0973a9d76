<!-- The sign of an action, the same on its button and on the cells that it can reach. -->
<script lang="ts" module>
  const PATHS: Record<string, string> = {
    left: "M4.5 13.5a7.7 7.7 0 1 0 1.3-6M4.5 3v5.5H10",
    right: "M19.5 13.5a7.7 7.7 0 1 1-1.3-6M19.5 3v5.5H14",
    grab: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
    remove: "M4 21 16 9M6 5q11-3 13 0 3 2 0 13-1-6-4-9-3-3-9-4Z",
    pass: "m5 5 9 7-9 7Zm14 0v14",
    move: "m5 12 7-7 7 7M5 19l7-7 7 7",
    turn: "M12 6v12M6 12h12",
    wall: "M3 5h18v14H3Zm0 7h18M9 5v7m6 0v7",
    sink: "m13 3-4 6 6 4-5 4 2 4",
    rope: "M12 14C1 13 4 4 12 4s11 9 0 10Zm0 0q-1 6-7 7",
  };
</script>

<script lang="ts">
  let { name, angle = 0 }: { name: string; angle?: number } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" style:rotate="{angle}deg"><path d={PATHS[name]} /></svg>

<style>
  svg {
    width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.8;
  }
</style>
