<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import Card from "../board/Card.svelte";
  import { swayOf, titleOf } from "../cards";
  import type { ControlsProps } from "./controls";
  import Offer from "./Offer.svelte";
  import Offers from "./Offers.svelte";

  let { game, afterGame }: ControlsProps = $props();

  const view = $derived(game.view);
</script>

<Dock session={game} prompt={t("ask-court")} hint={t("hint-court")} {afterGame}>
  {#snippet action()}
    <button class="button" data-pass onclick={() => game.play({ type: "pass" })}>{t("send-nobody")}</button>
  {/snippet}
  <Offers>
    {#each game.movesOf("court") as move (move.card)}
      <Offer
        title={t("send", { card: titleOf(String(move.card), view) })}
        detail={swayOf(view, move)}
        spot="court-{move.card}"
        onclick={() => game.play(move)}
      >
        <Card card={String(move.card)} {view} />
      </Offer>
    {/each}
  </Offers>
</Dock>
