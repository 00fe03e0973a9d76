<!-- Your own last roll, which others' rolls never push away, and the offer that may follow it. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Coin from "../table/Coin.svelte";
  import Sum from "../table/Sum.svelte";
  import Verdict from "../table/Verdict.svelte";

  let { seat, brief }: { seat: number; brief: boolean } = $props();

  const desk = getDesk();
  const roll = $derived(desk.lastRollOf(seat));
</script>

{#if roll && (!brief || roll.convertible)}
  <div class="last" role="group" aria-label={t("your-last-roll")}>
    {#if !brief}<Sum {roll} /><Verdict {roll} />{/if}
    {#if roll.convertible}
      <button class="button primary" data-spot="convert" onclick={() => desk.play({ type: "convert", test: roll.id })}>
        <Coin mint={seat} size="2rem" />
        <span>{t("convert")}<small>{t("convert-price")}</small></span>
      </button>
    {/if}
  </div>
{/if}

<style>
  .last {
    display: grid;
    gap: 0.3rem;
    padding: 0.4rem 0.4rem 0.5rem;
    border-radius: 0.7rem;
    background: var(--paper-shade);
    font-size: 0.9rem;
    animation: rise 0.3s;
  }

  span {
    display: grid;
    text-align: left;
  }

  small {
    font-weight: 600;
  }
</style>
