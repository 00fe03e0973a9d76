<!-- The nineteen ranks, each with an example. At a table, it shows who stands on which rung. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import Spread from "../table/Spread.svelte";
  import type { Game } from "../view";
  import examples from "./examples.json";
  import Names from "./Names.svelte";

  let { game }: { game?: Game } = $props();

  const standing = (rank: number) =>
    game?.view.seats.flatMap(({ status, hand }, seat) => (status === "in" && hand.rank === rank ? [seat] : [])) ?? [];

  function showLeader(ladder: HTMLElement) {
    requestAnimationFrame(() => ladder.querySelector(".held")?.scrollIntoView({ block: "center" }));
  }
</script>

<p class="help">{t("ladder-help")}</p>
<ol {@attach showLeader}>
  {#each examples as example, index}
    {const seats = $derived(standing(index + 1))}
    <li class={{ held: seats.length }} data-spot="rank-{index + 1}">
      <b class="rank">{index + 1}</b>
      <div>
        <b>{t(`rank-${index + 1}`)}</b>
        <small>{t(`needs-${index + 1}`)}</small>
        <Spread cards={example.split(" ")} width="2.1rem" />
        {#if game && seats.length}<Names {game} {seats} />{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    columns: 20rem;
  }

  li {
    display: flex;
    gap: 0.6rem;
    margin-bottom: 0.25rem;
    padding: 0.35rem;
    border: 2px solid transparent;
    border-radius: 0.6rem;
    break-inside: avoid;
    line-height: 1.2;
  }

  .held {
    border-color: var(--gold-dark);
    background: var(--highlight);
  }

  .rank {
    flex: 0 0 1.8rem;
    color: var(--red);
    font-size: 1.35rem;
    font-weight: 900;
    text-align: end;
  }

  div {
    display: grid;
    gap: 0.15rem;
    min-width: 0;
  }

  small {
    color: var(--ink-soft);
  }
</style>
