<!-- Shades the board but for what the coach speaks of, and points at the control to use. It takes no tap. -->
<script lang="ts">
  import hand from "./art/hand.svg";
  import type { Box } from "./spots";

  let { lit, pointed, shaded, ceiling }: { lit: Box[]; pointed?: Box; shaded: boolean; ceiling: number } = $props();

  const id = $props.id();
  const [PAD, HAND, WIDE] = [4, 46, 150];
  const rectOf = ({ left, top, right, bottom }: Box) => ({
    x: left - PAD,
    y: top - PAD,
    width: right - left + 2 * PAD,
    height: bottom - top + 2 * PAD,
    rx: 11,
  });
</script>

<svg aria-hidden="true">
  <mask {id}>
    <rect width="100%" height="100%" fill="#fff" />
    {#each pointed ? [...lit, pointed] : lit as box}<rect {...rectOf(box)} />{/each}
  </mask>
  <rect class={["shade", { shaded }]} width="100%" height="100%" mask="url(#{id})" />
  {#each lit as box}
    <rect class="edge" {...rectOf(box)} /><rect class="lit" {...rectOf(box)} />
  {/each}
  {#if pointed}
    <rect class="edge" {...rectOf(pointed)} /><rect class="pointed" {...rectOf(pointed)} />
  {/if}
</svg>
{#if pointed}
  <!-- On a control that has room for it, lest it seem to point at a neighbour. Else over it, or under. -->
  {const width = $derived(pointed.right - pointed.left)}
  {const top = $derived(width > WIDE ? (pointed.top + pointed.bottom) / 2 : pointed.top)}
  {const below = $derived(top - HAND < ceiling)}
  <img src={hand} alt="" class={{ below }} style:left="{pointed.right - Math.min(22, width / 3)}px" style:top="{below ? pointed.bottom : top}px" />
{/if}

<style>
  svg,
  img {
    position: fixed;
    z-index: 30;
    pointer-events: none;
  }

  svg {
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .shade {
    fill: #140a17;
    opacity: 0;
    transition: opacity 0.3s;
  }

  .shaded {
    opacity: 0.36;
  }

  .edge,
  .lit,
  .pointed {
    fill: none;
    stroke: #fffaf0;
    stroke-width: 3;
  }

  .edge {
    stroke: #2b1a2e;
    stroke-width: 6;
  }

  .pointed {
    stroke: #5ff0d0;
    stroke-width: 4;
  }

  img {
    width: 36px;
    translate: -45% -82%;
    filter: drop-shadow(0 2px 2px #0008);
    animation: poke 0.6s ease-in-out infinite alternate;
  }

  .below {
    translate: -45% -18%;
    scale: 1 -1;
  }

  @keyframes poke {
    to {
      transform: translateY(-7px);
    }
  }
</style>
