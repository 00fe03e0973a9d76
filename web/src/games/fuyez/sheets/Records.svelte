<script lang="ts">
  import { untrack } from "svelte";
  import { listed, t } from "../../../shell/words.svelte";
  import type { Game } from "../view";

  let { game }: { game: Game } = $props();

  const records = untrack(() => game.bestScores());
</script>

{#await records then scores}
  <section class="panel">
    <h2>{t("records")}</h2>
    <p class="help">{t("records-help")}</p>
    <ol>
      {#each scores as { score, names, this_match }, place}
        <li aria-current={this_match}>
          <b>{place + 1}</b>
          <span>{listed(names)}</span>
          {#if this_match}<em>{t("this-escape")}</em>{/if}
          <b>{t("phases", { phases: score })}</b>
        </li>
      {/each}
    </ol>
  </section>
{/await}

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    padding: 0.2rem 0.5rem;
    border-radius: 0.5rem;
    white-space: nowrap;
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
    text-align: start;
    white-space: normal;
  }

  em {
    font-size: 0.8rem;
  }

  [aria-current="true"] {
    background: var(--gold);
  }
</style>
