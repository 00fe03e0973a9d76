<!-- The stage, with the King in his box and a cast taking its bow. -->
<script lang="ts">
  import { art, figureOf } from "../cards";
  import type { Mood } from "../view";

  let { mood, cast = [] }: { mood: Mood; cast?: string[] } = $props();

  const MOST_ON_STAGE = 6;
  const figures = $derived.by(() => {
    const bowing = [...new Set(cast)].slice(0, MOST_ON_STAGE).map(figureOf);
    bowing.splice(Math.ceil(bowing.length / 2), 0, art(`king-${mood}`));
    return bowing;
  });
</script>

<div style:background-image="url({art(`stage-${mood}`)})">
  {#each figures as figure (figure)}<img src={figure} alt="" class={{ king: figure === art(`king-${mood}`) }} />{/each}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    justify-content: center;
    height: var(--height, 6rem);
    padding: 0 6%;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 0.75rem;
    background-position: center 45%;
    background-size: cover;
  }

  img {
    min-width: 0;
    height: 58%;
    margin: 0 -1%;
    object-fit: contain;
    object-position: bottom;
    animation: rise 0.5s;
  }

  .king {
    flex: none;
    height: 85%;
  }
</style>
