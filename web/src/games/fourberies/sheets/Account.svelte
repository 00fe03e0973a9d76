<!-- A troupe's name and total, over its ledger. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import Ecus from "../board/Ecus.svelte";
  import type { Game, Show } from "../view";
  import Ledger from "./Ledger.svelte";

  type Props = { game: Game; seat: number; total: string | number; place?: string; only?: Show; lit?: boolean };
  let { game, seat, total, place, only, lit = false }: Props = $props();
</script>

<section class={["surface", { lit }]} style:--colour={seatColour(seat)} data-account={seat}>
  <header>
    {#if place}<span class="place">{place}</span>{/if}
    <Emblem {seat} />
    <h3 class="clipped"><bdi>{game.name(seat)}</bdi></h3>
    <Ecus><span data-total>{total}</span></Ecus>
  </header>
  <Ledger view={game.view} {seat} {only} />
</section>

<style>
  section {
    padding: 0.4rem 0.65rem 0.5rem;
    border-top: 0.3rem solid var(--colour);
    border-radius: 0.6rem;
    background: var(--paper-light);
    box-shadow: 0 1px 3px #0004;
    color: var(--ink);
    transition: box-shadow 0.2s;
  }

  .lit {
    box-shadow: 0 0 0 3px var(--gold), 0 0 16px #f2b63299;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    font-size: 1.25rem;
  }

  h3 {
    flex: 1;
    font-size: 1.2rem;
    line-height: 1.4;
  }

  .place {
    color: var(--ink-soft);
    font-size: 1rem;
    font-weight: 900;
  }

  @media (max-width: 19rem) {
    header {
      flex-wrap: wrap;
    }
  }
</style>
