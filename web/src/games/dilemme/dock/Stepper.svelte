<!-- Steps through a list of amounts, which must be in rising order. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import Icon from "../../../parts/Icon.svelte";

  type Props = { label: string; amounts: number[]; value: number; onchange(value: number): void; children?: Snippet };
  let { label, amounts, value, onchange, children }: Props = $props();

  const less = $derived(amounts.findLast((amount) => amount < value));
  const more = $derived(amounts.find((amount) => amount > value));
</script>

<div role="group" aria-label={label} data-value={value}>
  <button aria-label={t("amount-less")} aria-disabled={less === undefined} data-less onclick={() => onchange(less ?? value)}>
    <Icon name="minus" />
  </button>
  <output>{@render children?.()}{value}</output>
  <button aria-label={t("amount-more")} aria-disabled={more === undefined} data-more onclick={() => onchange(more ?? value)}>
    <Icon name="plus" />
  </button>
</div>

<style>
  div {
    display: flex;
    min-height: 2.75rem;
    border: 2px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--paper-light);
    color: var(--ink);
  }

  button {
    display: grid;
    flex: 0 0 2.75rem;
    place-items: center;
    border-radius: 0.55rem;
    background: var(--paper-shade);
    min-height: 2.75rem;
  }

  [aria-disabled="true"] {
    cursor: default;
    opacity: 0.35;
  }

  output {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    min-width: 3.3rem;
    font-size: 1.2em;
    font-weight: 900;
  }

  @media (max-width: 19rem) {
    button {
      flex-basis: 2rem;
    }
  }
</style>
