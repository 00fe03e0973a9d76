<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import Card from "../board/Card.svelte";
  import { effectOf, nameOf } from "../cards";
  import type { View } from "../view";

  let { card, view, title, tired = false }: { card: string; view?: View; title?: string; tired?: boolean } = $props();
</script>

<div>
  <Card {card} {view} {tired} />
  <p><b>{title ?? (tired ? t("tired", { card: nameOf(card, view) }) : nameOf(card, view))}</b>{effectOf(card)}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
  }

  p {
    display: grid;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  b {
    font-weight: 900;
  }

  @media (max-width: 19rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }

    div > :global(.card) {
      width: 3rem;
    }
  }
</style>
