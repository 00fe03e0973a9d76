<script lang="ts">
  import type { Snippet } from "svelte";
  import Dock from "../../../parts/Dock.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { ranked } from "../../../parts/numbers";
  import Winners from "../../../parts/Winners.svelte";
  import type { Result } from "../../../shell/types";
  import { t } from "../../../shell/words.svelte";
  import Ecus from "../board/Ecus.svelte";
  import { type Game, moodOf } from "../view";
  import Account from "./Account.svelte";
  import Curtain from "./Curtain.svelte";

  let { game, result, afterGame }: { game: Game; result: Result; afterGame: Snippet } = $props();

  const view = $derived(game.view);
  const ranking = $derived(ranked(view.troupes.map(({ ecus }) => ecus)));
  const cast = $derived(result.winners.flatMap((seat) => view.troupes[seat]).flatMap((t) => [...t.actors, ...t.ready, ...t.used]));
</script>

<div class="ending" {@attach () => scrollTo(0, 0)}>
  <div class="stack">
    <Winners session={game} {result} />
    <div class="bow"><Curtain mood={moodOf(view.needle)} {cast} /></div>
    <ol class="podium" aria-hidden="true">
      {#each ranking as { seat, score } (seat)}
        <li><Emblem {seat} /><bdi class="clipped">{game.name(seat)}</bdi><Ecus>{score}</Ecus></li>
      {/each}
    </ol>
    <div class="accounts">
      {#each ranking as { seat, score, place } (seat)}
        <Account {game} {seat} total={score} place={t("place", { place })} lit={result.winners.includes(seat)} />
      {/each}
    </div>
  </div>
  <Dock session={game} {afterGame} />
</div>

<style>
  .ending {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
  }

  .stack {
    padding: 0.75rem 0.75rem 1.25rem;
  }

  .bow {
    --height: clamp(7rem, 14vh, 10rem);
    width: min(100%, 34rem);
    margin: 0 auto;
  }

  .podium {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
  }

  .podium li {
    display: grid;
    flex: 0 1 6rem;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    padding: 0.4rem 0.2rem;
    border-radius: 0.6rem;
    background: var(--plum-light);
    font-size: 1.15rem;
  }

  .podium bdi {
    max-width: 100%;
    font-size: 0.8rem;
  }

  .accounts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 24rem));
    justify-content: center;
    gap: 0.75rem;
  }

  @media (min-width: 62rem) {
    .ending {
      padding: 0 0.75rem 0.75rem;
    }

    /* The accounts stand side by side here, and say as much. */
    .podium {
      display: none;
    }

    .accounts {
      grid-template-columns: repeat(auto-fit, minmax(12.5rem, 1fr));
    }
  }

  @media (max-width: 19rem) {
    .stack {
      padding-inline: 8px;
    }

    .podium {
      flex-wrap: wrap;
    }

    .podium li {
      flex-basis: 45%;
    }
  }
</style>
