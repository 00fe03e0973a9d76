<!-- The travel question, and the dock at rest between questions. -->
<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { listed, t } from "../../../shell/words.svelte";
  import { cityName, haulOf } from "../cards";
  import type { ControlsProps } from "./controls";
  import TravelCards from "./TravelCards.svelte";

  let { game, picking, afterGame }: ControlsProps = $props();

  const view = $derived(game.view);
  const names = (cities: number[]) => listed(cities.map((city) => cityName(view, city)));
  const sent = $derived(view.you?.route ?? []);
  const prompt = $derived(
    sent.length ? t("you-chose", { cities: names(sent) }) : picking.needed ? t("ask-travel", { count: picking.needed }) : undefined,
  );
  const hint = $derived.by(() => {
    if (!picking.needed) return game.paused || !view.asking ? undefined : t("others-are-asked", { asking: view.asking });
    if (picking.move && picking.needed === 1 && picking.cities[0] !== view.you?.friend) {
      const cards = view.cities[picking.cities[0] - 1];
      return cards.length ? t("hint-haul", { gains: haulOf(cards) }) : t("hint-no-haul");
    }
    if (sent.length) return t("may-change");
    return view.you?.friend ? t("friend-drawn", { city: cityName(view, view.you.friend) }) : t("hint-travel");
  });
</script>

<Dock session={game} {prompt} {hint} {afterGame}>
  {#snippet action()}
    {#if picking.needed && (picking.move || !sent.length)}
      <button class="button primary" data-confirm disabled={!picking.move} onclick={() => game.play(picking.move!)}>
        {picking.move && picking.needed === 1 ? t("sail-to", { city: names(picking.cities) }) : t("sail")}
      </button>
    {/if}
  {/snippet}
  {#if game.seat !== null}<TravelCards {game} seat={game.seat} {picking} />{/if}
</Dock>
