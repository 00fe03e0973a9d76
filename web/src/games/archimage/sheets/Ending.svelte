<script lang="ts">
  import type { Snippet } from "svelte";
  import Dock from "../../../parts/Dock.svelte";
  import { ranked } from "../../../parts/numbers";
  import Winners from "../../../parts/Winners.svelte";
  import type { Result } from "../../../shell/types";
  import { signed, t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import { getInspect } from "../inspection";
  import Chips from "../table/Chips.svelte";
  import type { Game } from "../view";
  import Names from "./Names.svelte";

  let { game, result, afterGame }: { game: Game; result: Result; afterGame: Snippet } = $props();

  const inspect = getInspect();
  const ranking = $derived(ranked(game.view.seats.map(({ score }) => score)));
</script>

<div class="ending">
  <div class="stack">
    <Winners session={game} {result} />
    <img src={art("cover")} alt="" />
    <ol class="panel">
      {#each ranking as { seat, score, place } (seat)}
        {const { rebuys } = $derived(game.view.seats[seat])}
        <li style:--share="{(100 * Math.max(0, score)) / ranking[0].score}%">
          <b>{place}</b>
          <Names {game} seats={[seat]} />
          <small>{#if rebuys}{t("rebuy-count", { count: rebuys })},{/if} {signed(score - Number(game.options.stack))}</small>
          <Chips amount={score} />
        </li>
      {/each}
    </ol>
    <button class="button small" onclick={() => inspect("last-deal")}>{t("last-deal")}</button>
  </div>
  <Dock session={game} {afterGame} />
</div>

<style>
  .ending {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    width: min(100%, 32rem);
    margin: 0 auto;
  }

  .stack {
    padding: 0.5rem 0.75rem 1.25rem;
  }

  img {
    width: 100%;
    height: 8rem;
    border: 2px solid var(--gold-dark);
    border-radius: 1rem;
    object-fit: cover;
    object-position: 50% 25%;
  }

  ol {
    display: grid;
    gap: 0.2rem;
    padding: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: 1rem minmax(0, 1fr) auto minmax(3.5rem, auto);
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
    border-radius: 0.5rem;
    background: linear-gradient(90deg, color-mix(in srgb, var(--gold) 25%, var(--highlight)) var(--share), var(--paper-shade) 0);
  }

  button {
    justify-self: center;
  }
</style>
