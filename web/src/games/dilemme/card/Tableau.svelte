<!-- A scene, with a figure standing before it. What is put inside is written across its foot. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { art } from "../drawings";

  type Props = { scene: string; figure?: string; mood?: "mourning"; children?: Snippet };
  let { scene, figure, mood, children }: Props = $props();
</script>

<div class={["tableau", mood]} style:background-image="url({art(`scenes/${scene}`)})">
  {#if figure}<img src={art(`figures/${figure}`)} alt="" />{/if}
  {#if children}<header>{@render children()}</header>{/if}
</div>

<style>
  .tableau {
    position: relative;
    display: flex;
    flex: 12 0 var(--tableau, 8rem);
    align-items: end;
    min-height: var(--tableau, 8rem);
    max-height: var(--tallest, 20rem);
    overflow: hidden;
    border-bottom: 3px solid #c9962e;
    background: var(--plum) center 60% / cover;
  }

  img {
    position: absolute;
    z-index: 1;
    bottom: 0;
    left: 1%;
    max-width: var(--figure, 48%);
    height: 97%;
    object-fit: contain;
    object-position: bottom;
    filter: drop-shadow(0 0 8px #0007);
  }

  .mourning img {
    filter: grayscale(1) brightness(1.15) drop-shadow(0 0 14px #fff8);
    opacity: 0.8;
    animation: fade 2.5s;
  }

  header {
    display: grid;
    flex: 1;
    justify-items: end;
    gap: 0.1rem;
    min-width: 0;
    padding: 1.8rem 0.8rem 0.45rem 38%;
    background: linear-gradient(transparent, #1b1020b8 45%, #1b1020ee);
    color: var(--on-dark);
    text-align: right;
    text-shadow: 0 1px 2px #000, 0 0 5px #1b1020, 0 0 9px #1b1020;
    overflow-wrap: anywhere;
  }

  header > :global(*) {
    position: relative;
    z-index: 2;
  }

  header :global(:is(h2, h3)) {
    font-size: 1.4em;
    line-height: 1;
    text-wrap: balance;
  }

  header :global(.rubric) {
    color: #ffd97a;
  }

  @keyframes fade {
    from {
      filter: none;
      opacity: 1;
    }
  }

  @media (max-width: 19rem) {
    img {
      max-width: 36%;
    }

    header {
      padding: 3.5rem 0.4rem 0.45rem;
    }
  }
</style>
