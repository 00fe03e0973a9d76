<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "../../shell/games";
  import { Aiming } from "./aiming.svelte";
  import Alarms from "./board/Alarms.svelte";
  import Count from "./board/Count.svelte";
  import Maze from "./board/Maze.svelte";
  import Runners from "./board/Runners.svelte";
  import Sand from "./board/Sand.svelte";
  import { Clock } from "./clock.svelte";
  import Controls from "./hand/Controls.svelte";
  import { onKey } from "./keys";
  import { isStill } from "./motion";
  import { News } from "./news.svelte";
  import Ending from "./sheets/Ending.svelte";
  import { yourTurn } from "./sounds";
  import type { View } from "./view";

  let { session: game, afterGame }: BoardProps<View> = $props();

  const session = untrack(() => game);
  const [aiming, clock, news] = [new Aiming(session), new Clock(session), new News(session)];
  const question = $derived(game.question);
  const myTurn = $derived(game.myTurn);

  $effect(() => {
    void question;
    aiming.reset();
  });
  $effect(() => {
    if (myTurn) untrack(yourTurn);
  });
</script>

<svelte:window onkeydown={(event) => onKey(event, game, aiming)} />

<div
  class={["board", { still: isStill(), paused: game.paused }]}
  data-ready={(game.myTurn || !!game.result) && game.ready && !aiming.justPlayed}
  onclickcapture={(event) => aiming.justPlayed && event.stopPropagation()}
>
  <Sand {game} {clock} {news} />
  <div class="runners">
    <Runners {game} {news} />
    <Count {game} {clock} />
  </div>
  <div class="cavern">
    <Maze {game} {aiming} {clock} {news} />
    {#if game.result}
      <Ending {game} result={game.result} />
    {:else}
      <Alarms {game} {clock} {news} />
    {/if}
  </div>
  <Controls {game} {aiming} {clock} {afterGame} />
</div>

<style>
  .board {
    --strip: 0rem;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: min(100%, 34rem);
    height: calc(100dvh - var(--bar) - var(--strip));
    min-height: 26rem;
    margin: 0 auto;
    user-select: none;
    -webkit-user-select: none;
  }

  /* The shell's strip that offers to resume. */
  .paused {
    --strip: 3.3rem;
  }

  .still :global(*),
  .still :global(*::before),
  .still :global(*::after) {
    animation: none !important;
    transition: none !important;
  }

  .runners {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .cavern {
    position: relative;
    isolation: isolate;
    margin-bottom: -0.9rem;
    overflow: hidden;
    container-type: size;
  }

  @media (min-width: 62rem), (min-width: 40rem) and (orientation: landscape) {
    .board {
      grid-template:
        "sand cavern" auto
        "runners cavern" minmax(0, 1fr)
        "dock cavern" auto / minmax(21rem, 26rem) minmax(16rem, 1fr);
      gap: 0 0.75rem;
      width: 100%;
      max-width: 80rem;
      min-height: 19rem;
      padding: 0 0.5rem;
    }

    .cavern {
      grid-area: cavern;
      margin: 0;
    }

    .board > :global(.dock) {
      grid-area: dock;
    }
  }

  @media (min-width: 62rem) {
    .board {
      gap: 0.75rem;
      padding: 0.75rem;
    }

    .cavern {
      border: 2px solid var(--gold-dark);
      border-radius: 1rem;
      box-shadow: var(--lift);
    }
  }

  @media (max-width: 19rem) {
    .board {
      grid-template-rows: auto auto 46dvh auto;
      height: auto;
    }

    .cavern {
      margin-bottom: 0.5rem;
    }
  }
</style>
