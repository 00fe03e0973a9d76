<!-- For a replay with all revealed. No runner hides anything, so it shows the cards that come next. -->
<script lang="ts">
  import Pane from "../../shell/replay/Pane.svelte";
  import type { SecretsProps } from "../../shell/replay/types";
  import { t } from "../../shell/words.svelte";
  import { figureOf, nameOf, shapeOf } from "./cards";
  import type { View } from "./view";

  let { views, hidden }: SecretsProps<View> = $props();

  const SHOWN = 5;
  /** The rules number a terrain card by its open sides, a bit for each, and the pack's effects after those. */
  const FIRST_EFFECT = 16;

  const view = $derived(views[0]);
  const idOf = (card: number) =>
    card < FIRST_EFFECT ? shapeOf([..."NESW"].filter((_, side) => (card >> side) & 1).join("")) : Object.keys(view.effects)[card - FIRST_EFFECT];
  const next = $derived(((hidden["the deck's order"] ?? []) as number[]).toReversed().slice(0, SHOWN).map(idOf));
</script>

<Pane title={t("secret-deck")}>
  <div>
    {#each next as card}
      <figure><img src={figureOf(card, view)} alt="" /><figcaption>{nameOf(card, view)}</figcaption></figure>
    {:else}
      <p>{t("replay-no-secret")}</p>
    {/each}
  </div>
</Pane>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.15rem;
    font-size: 0.68rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  img {
    width: 2.2rem;
    height: 2.2rem;
    margin: 0 auto 0.1rem;
    border-radius: 0.25rem;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
