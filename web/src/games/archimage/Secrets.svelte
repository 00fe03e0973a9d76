<!-- For a replay with all revealed: each seat's face-down cards, and the top of the stock, in the order that they come. -->
<script lang="ts">
  import Pane from "../../shell/replay/Pane.svelte";
  import type { SecretsProps } from "../../shell/replay/types";
  import { t } from "../../shell/words.svelte";
  import Card from "./table/Card.svelte";
  import { TABLEAU, type View } from "./view";

  let { hidden, names }: SecretsProps<View> = $props();
</script>

{#snippet pile(name: string)}
  {const cards = $derived(((hidden[name] ?? []) as string[]).toReversed().slice(0, TABLEAU))}
  <div>
    {#each cards as card}<Card {card} />{:else}<p>{t("secret-no-card")}</p>{/each}
  </div>
{/snippet}

{#each names as title, seat}
  <Pane {seat} {title}>{@render pile(`the cards of seat ${seat}`)}</Pane>
{/each}
<Pane title={t("secret-stock")}>{@render pile("the stock")}</Pane>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 2.1rem));
    gap: 2px;
    align-items: center;
  }

  p {
    grid-column: 1 / -1;
    color: var(--ink-soft);
  }
</style>
