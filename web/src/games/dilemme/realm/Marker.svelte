<!-- A track's marker. It is white and points up the track, or black and points down; chevrons trail it with momentum. -->
<script lang="ts">
  type Props = { row?: number; up?: boolean; momentum?: boolean; scoring?: boolean };
  let { row, up, momentum = false, scoring = false }: Props = $props();
</script>

<svg viewBox="-16 -16 32 32" class={{ down: up === false, stability: up === undefined, scoring }} aria-hidden="true">
  <g>
    {#if momentum}<path class="momentum" d="M-23-9l7 9-7 9h-5l6-9-6-9ZM-15-10l8 10-8 10h-5l7-10-7-10Z" />{/if}
    {#if up === undefined}<circle r="14" />{:else}<path d="M8-10.2 20 0 8 10.2A13 13 0 1 1 8-10.2Z" />{/if}
  </g>
  <text y="5.4">{row}</text>
</svg>

<style>
  svg {
    width: 100%;
    overflow: visible;
    filter: drop-shadow(0 2px 2px #000a);
  }

  .scoring {
    filter: drop-shadow(0 0 4px #ffd76a) drop-shadow(0 1px 1px #000);
  }

  g {
    rotate: var(--turn, -90deg);
    fill: #fffaf0;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
    transition: rotate 0.5s, fill 0.5s;
  }

  .down g {
    rotate: calc(var(--turn, -90deg) + 180deg);
    fill: #15101a;
    stroke: #e9dcc0;
  }

  .stability g {
    fill: var(--gold);
  }

  .momentum {
    fill: #ffd25e;
    stroke: var(--ink);
    stroke-width: 1.2;
  }

  text {
    fill: var(--outline);
    font: 900 15px Nunito, sans-serif;
    text-anchor: middle;
  }

  .down text {
    fill: #fff;
  }
</style>
