<!-- A few faces side by side, at rest. With a hand, those that do not count are set back. -->
<script lang="ts">
  import { standIn } from "../cards";
  import type { Hand } from "../view";
  import Card from "./Card.svelte";

  let { cards, hand, width = "2.6rem" }: { cards: string[]; hand?: Hand; width?: string } = $props();

  const ordered = $derived(hand ? [...hand.used, ...cards.filter((card) => !hand.used.includes(card))] : cards);
</script>

<span class="spread" style:--width={width}>
  {#each ordered as card (card)}
    <span class={{ spare: hand?.strength && !hand.used.includes(card) }}><Card {card} as={standIn(card, hand)} /></span>
  {/each}
</span>

<style>
  .spread {
    display: flex;
    gap: 2px;
    min-width: 0;
  }

  .spread span {
    flex: 0 1 var(--width);
    width: var(--width);
    min-width: 0;
  }

  .spare {
    opacity: 0.5;
    scale: 0.86;
  }
</style>
