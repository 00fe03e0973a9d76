<!-- A place for one card, which turns over when it gets a face. `held` keeps it trembling for a moment first. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { tempo } from "../../../shell/preferences.svelte";
  import { art } from "../cards";
  import Card from "./Card.svelte";

  let { card, as, held = false }: { card?: string; as?: string; held?: boolean } = $props();

  const atFirst = untrack(() => card);
</script>

{#key card}
  <span class={["flip", { turning: card && card !== atFirst, held }]} style:--pace={tempo()}>
    <img src={art("back")} alt="" />
    {#if card}<span class="face"><Card {card} {as} /></span>{/if}
  </span>
{/key}

<style>
  .flip {
    --wait: 0s;
    --half: calc(0.22s * var(--pace));
    display: grid;
  }

  .held {
    --wait: calc(0.6s * var(--pace));
  }

  img,
  .face {
    grid-area: 1 / 1;
    width: 100%;
  }

  img:not(:only-child) {
    visibility: hidden;
  }

  .turning {
    animation: lift calc(var(--wait) + 3 * var(--half));
  }

  .turning img {
    animation: leave var(--half) var(--wait) ease-in backwards;
  }

  .turning .face {
    animation: arrive var(--half) calc(var(--wait) + var(--half)) ease-out backwards;
  }

  @keyframes lift {
    15%,
    45% {
      rotate: -4deg;
      scale: 1.25;
    }

    30%,
    60% {
      rotate: 4deg;
      scale: 1.35;
    }
  }

  @keyframes leave {
    from {
      visibility: visible;
    }

    to {
      visibility: visible;
      scale: 0 1;
    }
  }

  @keyframes arrive {
    from {
      scale: 0 1;
    }
  }
</style>
