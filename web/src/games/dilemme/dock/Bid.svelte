<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import Piece from "../Piece.svelte";
  import { type DockProps, nearest } from "./asking";
  import Stepper from "./Stepper.svelte";

  let { game, desk, afterGame }: DockProps = $props();

  const amounts = $derived(game.movesOf("bid").map((move) => Number(move.coins)));
  const coins = $derived(nearest(amounts, desk.amount));
</script>

<Dock session={game} prompt={t("ask-bid")} hint={t("bid-help")} {afterGame}>
  {#snippet action()}
    <button class="button primary" data-confirm onclick={() => game.play({ type: "bid", coins })}>{t("seal-bid", { coins })}</button>
  {/snippet}
  <Stepper label={t("coins")} {amounts} value={coins} onchange={(amount) => (desk.amount = amount)}><Piece name="coin" /></Stepper>
</Dock>
