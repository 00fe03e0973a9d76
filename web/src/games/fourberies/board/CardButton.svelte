<!-- A card that explains itself on a tap. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { effectOf, nameOf } from "../cards";
  import { getInspect } from "../inspection";
  import type { View } from "../view";
  import Card from "./Card.svelte";

  let { card, view, tired = false }: { card: string; view: View; tired?: boolean } = $props();

  const inspect = getInspect();
  const name = $derived(tired ? t("tired", { card: nameOf(card, view) }) : nameOf(card, view));
</script>

<button title="{name}&#10;{effectOf(card)}" data-card={card} onclick={() => inspect({ card })}>
  <span class="unseen">{name}</span>
  <Card {card} {view} {tired} />
</button>

<style>
  button {
    display: block;
    width: var(--card, 100%);
    border-radius: 10%;
    transition: translate 0.15s, width 0.25s;
    animation: pop 0.3s;
    position: relative;
  }

  @media (hover: hover) {
    button:hover {
      z-index: 2;
      translate: 0 -3px;
    }
  }
</style>
