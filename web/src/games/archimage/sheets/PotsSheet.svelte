<script lang="ts">
  import Sheet from "../../../parts/Sheet.svelte";
  import { t } from "../../../shell/words.svelte";
  import Chips from "../table/Chips.svelte";
  import Spread from "../table/Spread.svelte";
  import type { Game } from "../view";
  import Names from "./Names.svelte";

  let { game, onclose }: { game: Game; onclose(): void } = $props();

  const view = $derived(game.view);
  const bets = $derived(view.seats.reduce((sum, { bet }) => sum + bet, 0));
</script>

<Sheet title={t("pots-title")} {onclose}>
  {#each view.pots as { amount, seats }, pot}
    <section>
      <h3 class="row">{t("pot-name", { pot })} <Chips {amount} /></h3>
      <p class="help">{t("who-may-win")}</p>
      <Names {game} {seats} />
    </section>
  {/each}
  <h3 class="row">{t("bets-of-the-round")} <Chips amount={bets} /></h3>
  <p>{t("side-pots-help")}</p>
  <p>{t(`limit-${game.options.limit}`)}</p>
  <h3>{t("stock", { cards: view.stock })}</h3>
  <p>{t("stock-help")}</p>
  {#if view.discards.length}
    <p class="help">{t("discards")}</p>
    <Spread cards={view.discards} />
  {/if}
</Sheet>
