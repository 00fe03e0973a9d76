<!-- The slider and the presets that set how much to bet. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import type { Wager } from "../view";

  let { wager, amount = $bindable() }: { wager: Wager; amount: number } = $props();
</script>

<div class="amount">
  <input type="range" min={wager.least} max={wager.most} bind:value={amount} aria-label={t("amount")} />
  {#each wager.presets as preset (preset.amount)}
    <button data-preset={preset.name} aria-pressed={amount === preset.amount} onclick={() => (amount = preset.amount)}>
      <small>{t(`preset-${preset.name}`)}</small>{preset.amount}
    </button>
  {/each}
</div>

<style>
  .amount {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  input {
    flex: 1;
    width: 0;
    height: 2.75rem;
    margin: 0 0.3rem 0 0;
    accent-color: var(--red);
  }

  button {
    display: grid;
    min-width: 2.8rem;
    padding: 0.2rem 0.3rem;
    border-radius: 0.5rem;
    background: var(--paper-shade);
    font-size: 0.95rem;
    font-weight: 900;
    line-height: 1.1;
    min-height: 2.75rem;
    align-content: center;
  }

  small {
    font-size: 0.72rem;
    font-weight: 700;
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--gold);
  }

  @media (max-width: 19rem) {
    .amount {
      flex-wrap: wrap;
    }

    input {
      flex-basis: 100%;
      height: 1.5rem;
    }

    button {
      flex: 1;
      min-width: fit-content;
    }
  }
</style>
