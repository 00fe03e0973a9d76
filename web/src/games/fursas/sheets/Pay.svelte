<!-- Spend one Fursa, from either reserve of the seat in hand. -->
<script lang="ts">
  import type { Move } from "../../../shell/types";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Coin from "../table/Coin.svelte";

  let { label, move }: { label: string; move: Move } = $props();

  const desk = getDesk();
  const seat = $derived(desk.seat);
</script>

{#if seat !== null && desk.view.people[seat].present}
  {const side = $derived(desk.side(seat))}
  <fieldset>
    <legend>{label}</legend>
    <div>
      <button type="button" class="button primary" data-spot="pay-pool" disabled={!desk.view.pools[side]} onclick={() => desk.play({ ...move, seat, reserve: "pool" })}>
        <Coin mint={side} size="2rem" />{t(`pool-${side}`)}
      </button>
      <button type="button" class="button" disabled={!desk.view.people[seat].personal} onclick={() => desk.play({ ...move, seat, reserve: "personal" })}>
        <Coin mint={seat} size="2rem" />{t("personal-fursa")}
      </button>
    </div>
  </fieldset>
{/if}

<style>
  legend {
    padding: 0 0 0.25rem;
    font-weight: 800;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    gap: 0.4rem;
  }

  button {
    padding-inline: 0.4rem;
  }
</style>
