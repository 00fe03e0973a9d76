<!-- A pool: a dish with a hollow for each Fursa that it can hold. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Coin from "./Coin.svelte";

  let { side }: { side: "common" | "gm" } = $props();

  const desk = getDesk();
  const count = $derived(desk.view.pools[side]);
</script>

<button class={side} data-spot="dish-{side}" aria-label={t(`pool-${side}-holds`, { count })} onclick={() => desk.open({ is: "pool", side })}>
  <span class="hollows" data-spot={side}>
    {#each upTo(5) as place}
      <span class="hollow">{#if place <= count}<span class="coin"><Coin mint={side} /></span>{/if}</span>
    {/each}
  </span>
  <span class="name">{t(`pool-${side}`)} <b>{count}</b></span>
</button>

<style>
  button {
    display: grid;
    gap: 0.15rem;
    font-size: 0.8rem;
    font-weight: 800;
  }

  .hollows {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 1%;
    padding: 3%;
    border: 0.25rem solid #c98a4b;
    border-radius: 5rem;
    background: #6d3f1d;
    box-shadow: 0 0 0 2px var(--ink), inset 0 3px 6px #000a, 0 5px 8px #0007;
  }

  .gm .hollows {
    border-color: #7983ab;
    background: #30334f;
  }

  .hollow {
    aspect-ratio: 1;
    border-radius: 50%;
    background: #0004;
    box-shadow: inset 0 2px 3px #0008, 0 1px 0 #fff2;
  }

  .coin {
    display: block;
    scale: 1.08;
    animation: pop 0.4s;
  }

  b {
    color: #ffd25e;
    font-weight: 900;
  }

  @media (min-width: 62rem) {
    button {
      gap: 0.3rem;
      font-size: 1.05rem;
    }

    .hollows {
      border-width: 0.4rem;
    }
  }
</style>
