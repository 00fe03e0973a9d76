<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { t } from "../../../shell/words.svelte";
  import type { ControlsProps } from "./controls";
  import Offer from "./Offer.svelte";
  import Offers from "./Offers.svelte";

  let { game, afterGame }: ControlsProps = $props();
</script>

<Dock session={game} prompt={t("ask-steal")} hint={t("hint-steal")} {afterGame}>
  <Offers>
    {#each game.legal as move (move.seat)}
      {const seat = $derived(Number(move.seat))}
      <Offer title={game.name(seat)} detail={t("ecus", { ecus: game.view.troupes[seat].ecus })} spot="steal-{seat}" onclick={() => game.play(move)}>
        <Emblem {seat} size="2.4em" />
      </Offer>
    {/each}
  </Offers>
</Dock>
