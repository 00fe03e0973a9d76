<!-- A voter's later turns. -->
<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";
  import { total } from "../council";
  import Piece from "../Piece.svelte";
  import { type DockProps, nearest, promises } from "./asking";
  import DealButton from "./DealButton.svelte";
  import Stepper from "./Stepper.svelte";

  let { game, desk, afterGame }: DockProps = $props();

  const amounts = $derived(game.movesOf("raise").map((move) => Number(move.power)));
  const power = $derived(nearest(amounts, desk.amount));
  const mayStay = $derived(game.movesOf("stay").length > 0);
  const count = $derived(t("vote-counted", { aye: total(game.view, "aye"), nay: total(game.view, "nay") }));
</script>

<Dock session={game} prompt={t("ask-raise")} hint="{count} {promises(game)}" {afterGame}>
  {#snippet action()}<DealButton {game} {desk} />{/snippet}
  <div>
    <button class="button" disabled={!mayStay} data-stay onclick={() => game.play({ type: "stay" })}>
      {#if !mayStay}<Icon name="lock" />{/if}{t("stay")}
    </button>
    <Stepper label={t("power-to-add")} {amounts} value={power} onchange={(amount) => (desk.amount = amount)}><Piece name="power" /></Stepper>
    <button class="button primary" disabled={!amounts.length} data-raise onclick={() => game.play({ type: "raise", power })}>
      {#if !amounts.length}<Icon name="lock" />{/if}{t("raise")}
    </button>
  </div>
</Dock>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr minmax(9rem, 1.2fr) 1fr;
    gap: 0.35rem;
  }

  .button {
    gap: 0.2rem;
    padding-inline: 0.3rem;
  }
</style>
