<!-- The dock while the player is asked nothing: there may still be a deal to make, or bots to let go. -->
<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { listed, t } from "../../../shell/words.svelte";
  import { SIDES, total } from "../council";
  import { type DockProps, promises } from "./asking";
  import DealButton from "./DealButton.svelte";

  let { game, desk, afterGame }: DockProps = $props();

  const view = $derived(game.view);
  const holding = $derived(game.seat !== null && game.holding.includes(game.seat) && !game.beat);
  const readers = $derived(game.holding.map((seat) => game.name(seat)));
  const hint = $derived.by(() => {
    if (game.seat !== null && !view.houses[game.seat]?.present) return t("house-absent");
    if (holding) return t("debate-help");
    if (readers.length) return t("still-debating", { count: readers.length, names: listed(readers) });
    if (view.phase === "bid" && view.you?.bid != null && !desk.veiled) return t("you-bid", { coins: view.you.bid });
    const [aye, nay] = SIDES.map((side) => total(view, side));
    return promises(game) || (view.phase === "vote" && aye + nay ? t("vote-counted", { aye, nay }) : t("meanwhile", { phase: view.phase }));
  });

  function openVote() {
    game.guard();
    void game.letBotsGo();
  }
</script>

<Dock session={game} prompt={holding ? t("debate") : undefined} {hint} alone={holding} {afterGame}>
  {#snippet action()}<DealButton {game} {desk} />{/snippet}
  {#if holding}
    <button class="button primary" data-open-vote onclick={openVote}>{t("open-vote", { phase: view.phase })}</button>
  {/if}
</Dock>

<style>
  button {
    width: 100%;
  }
</style>
