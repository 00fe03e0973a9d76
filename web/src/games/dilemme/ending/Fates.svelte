<!-- What became of each house, and its final count. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { t } from "../../../shell/words.svelte";
  import Prose from "../card/Prose.svelte";
  import { houseName } from "../council";
  import Honours from "../Honours.svelte";
  import type { Game } from "../staging";
  import type { Epilogue } from "../view";

  let { game, epilogue }: { game: Game; epilogue: Epilogue } = $props();
</script>

<ol>
  {#each epilogue.houses.toSorted((a, b) => b.standing - a.standing) as { seat, standing, text }, rank (seat)}
    <li class={{ winner: epilogue.winners.includes(seat) }} style:animation-delay="{rank * 250}ms" data-fate={seat}>
      <Emblem {seat} size="3rem" />
      <div>
        <h3>{houseName(game, seat)}</h3>
        <p><bdi>{game.name(seat)}</bdi> <Honours of={game.view.houses[seat]} /></p>
      </div>
      <b title={t("crown-count", { fate: epilogue.crown })}>{standing}</b>
      <Prose {text} />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7rem;
  }

  li {
    display: grid;
    flex: 1 1 19rem;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-content: start;
    align-items: center;
    gap: 0.4rem 0.6rem;
    max-width: 34rem;
    padding: 0.7rem 0.9rem;
    border: 1.5px solid #b58a3a;
    border-radius: 0.8rem;
    background: var(--vellum);
    color: var(--ink);
    overflow-wrap: anywhere;
    animation: rise 0.5s backwards;
  }

  /* Four houses sit two by two, not three and one. */
  ol:has(> :nth-child(4):last-child) li {
    flex-basis: max(19rem, 40%);
  }

  .winner {
    background: radial-gradient(130% 100% at 50% 0, #fff6cf, #f5d173);
    box-shadow: 0 0 0 3px var(--gold), 0 0 24px #f2b63299;
  }

  li :global(.prose) {
    grid-column: 1 / -1;
  }

  b {
    color: #8a2232;
    font: 800 2.2rem/1 var(--display);
    font-variant-numeric: lining-nums;
  }
</style>
