<!-- An encounter card's face. It takes the width of its parent, and shows more as that grows. -->
<script lang="ts">
  import { art, figureOf, parse, titleOf } from "../cards";
  import type { View } from "../view";

  let { card, view, tired = false }: { card: string; view?: View; tired?: boolean } = $props();

  const { family, value } = $derived(parse(card));
  const MARKS: Record<string, string> = { comedian: "mask-comedy", tragedian: "mask-tragedy", purse: "ecu" };
</script>

<span class={["card", { tired }]} aria-hidden="true">
  <span class="face printed {family}">
    <img class="figure" src={figureOf(card)} alt="" draggable="false" />
    <span class="title">{titleOf(card, view)}</span>
    {#if value}
      <span class="value">{value}</span>
      <img class="mark" src={art(MARKS[family])} alt="" />
    {/if}
  </span>
</span>

<style>
  .card {
    display: block;
    width: 100%;
    aspect-ratio: 3 / 4;
    container-type: inline-size;
  }

  .tired {
    rotate: 12deg;
    filter: grayscale(0.9);
    opacity: 0.75;
  }

  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 100%;
    overflow: hidden;
    border: max(1.5px, 2.5cqw) solid var(--ink);
    border-radius: 11cqw;
    background: radial-gradient(circle at 50% 55%, #fffaf0 0, var(--ground) 62%);
    box-shadow: 0 1px 3px #0006;
  }

  .comedian {
    --ground: #fbd46d;
    --band: #f2a122;
    --on-band: var(--ink);
  }

  .tragedian {
    --ground: #b6a6ee;
    --band: #463794;
    --on-band: #fff;
  }

  .acrobat {
    --ground: #8fdccf;
    --band: #17756a;
    --on-band: #fff;
  }

  .purse {
    --ground: #e6d2a4;
    --band: #7a4c2a;
    --on-band: #fff;
  }

  .figure {
    width: 104cqw;
    margin: 0 -4.5cqw;
  }

  .title {
    flex: none;
    height: 8cqw;
    overflow: hidden;
    border-top: 1px solid var(--ink);
    background: var(--band);
    color: var(--on-band);
    font-size: 0;
    font-weight: 800;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .value {
    position: absolute;
    top: 0;
    left: 0;
    width: 42cqw;
    border: solid var(--ink);
    border-width: 0 1px 1px 0;
    border-bottom-right-radius: 16cqw;
    background: var(--band);
    color: var(--on-band);
    font: 1000 40cqw/44cqw Nunito, sans-serif;
    text-align: center;
  }

  .mark {
    position: absolute;
    top: 2cqw;
    right: 2cqw;
    width: 29cqw;
  }

  @container (min-width: 58px) {
    .figure {
      width: 95cqw;
      margin: 0;
    }

    .title {
      height: 21cqw;
      font-size: 13.5cqw;
      line-height: 20cqw;
    }

    .value {
      width: 29cqw;
      font-size: 26cqw;
      line-height: 30cqw;
    }

    .mark {
      width: 22cqw;
    }
  }
</style>
