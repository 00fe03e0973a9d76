<script lang="ts">
  import BotMark from "../../parts/BotMark.svelte";
  import { t } from "../words.svelte";

  type Props = { levels: string[]; current?: string | null; onchoose(level: string): Promise<void> };
  let { levels, current, onchoose }: Props = $props();

  let asking = $state(false);

  async function choose(level: string) {
    asking = true;
    await onchoose(level);
    asking = false;
  }
</script>

<div>
  {#each levels as level (level)}
    <button class="button small" disabled={asking} aria-current={level === current} onclick={() => choose(level)}>
      <BotMark {level} size="1.6rem" silent />
      <span>{t(`level-${level}`)} <small>{t(`level-${level}-help`)}</small></span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.45rem;
  }

  div .button {
    justify-content: start;
    gap: 0.7rem;
    font-size: 1rem;
    text-align: left;
  }

  div [aria-current="true"] {
    background: var(--highlight);
  }

  span {
    display: grid;
    min-width: 0;
  }

  small {
    color: var(--ink-soft);
    font-weight: 600;
  }

  @media (max-width: 19rem) {
    div .button {
      flex-wrap: wrap;
      gap: 0 0.7rem;
    }
  }
</style>
