<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "../../shell/games";
  import { t } from "../../shell/words.svelte";
  import City from "./board/City.svelte";
  import Motion from "./board/Motion.svelte";
  import Theatre from "./board/Theatre.svelte";
  import TroupeRow from "./board/TroupeRow.svelte";
  import Controls from "./hand/Controls.svelte";
  import { setInspect, type Subject } from "./inspection";
  import { Picking } from "./picking.svelte";
  import Ending from "./sheets/Ending.svelte";
  import Explanation from "./sheets/Explanation.svelte";
  import ShowSheet from "./sheets/ShowSheet.svelte";
  import { CITIES, type View } from "./view";

  let { session: game, afterGame }: BoardProps<View> = $props();

  const picking = untrack(() => new Picking(game));
  let subject = $state.raw<Subject | null>(null);
  let showsSeen = $state(untrack(() => game.view.shows.length));
  setInspect((tapped) => (subject = tapped));

  const view = $derived(game.view);
  const question = $derived(game.question);
  const showing = $derived(view.shows.length > showsSeen);
  // Your own troupe comes first, then the others in their order around the table.
  const seats = $derived(view.troupes.map((_, turn) => ((game.seat ?? 0) + turn) % view.troupes.length));

  $effect(() => {
    game.lingering = showing;
  });

  $effect(() => {
    void question;
    picking.reset();
  });
</script>

{#if game.result && !showing}
  <Ending {game} result={game.result} {afterGame} />
{:else}
  <div class="board">
    <div class="theatre" data-spot="theatre"><Theatre {view} /></div>
    <ol class="sea" aria-label={t("cities")}>
      {#each CITIES as city (city)}
        <City {game} {city} {picking} />
      {/each}
    </ol>
    <ul class="troupes" aria-label={t("troupes")}>
      {#each seats as seat (seat)}
        <TroupeRow {game} {seat} />
      {/each}
    </ul>
    <Controls {game} {picking} {afterGame} />
  </div>
  <Motion {game} />
{/if}

{#if showing}
  <ShowSheet {game} onclose={() => (showsSeen = view.shows.length)} />
{:else if subject}
  <Explanation {game} {subject} onclose={() => (subject = null)} />
{/if}

<style>
  .board {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    width: min(100%, 38rem);
    margin: 0 auto;
  }

  .sea {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    padding: 0.35rem 0.3rem;
    background: #17565f;
  }

  .troupes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.18rem;
    padding: 0.3rem 0.3rem 1.1rem;
  }

  /* A phone on its side: the cities fill the height, and the dock stands beside them. */
  @media (orientation: landscape) and (max-height: 32rem) and (max-width: 61.99rem) {
    .board {
      grid-template:
        "sea theatre" auto
        "sea dock" 1fr
        "troupes troupes" auto / minmax(0, 1fr) 19rem;
      width: 100%;
    }

    .theatre {
      grid-area: theatre;
    }

    .sea {
      --tile: calc((100dvh - var(--bar) - 1rem) / 2);
      grid-area: sea;
    }

    .troupes {
      grid-area: troupes;
    }

    .board > :global(.dock) {
      position: relative;
      grid-area: dock;
      align-self: end;
      margin-top: 1rem;
    }
  }

  @media (min-width: 62rem) {
    .board {
      grid-template:
        "theatre sea" auto
        "troupes sea" 1fr
        "troupes dock" auto / minmax(19rem, 1fr) minmax(0, 2.05fr);
      gap: 0.75rem;
      width: 100%;
      max-width: 90rem;
      padding: 0.75rem;
    }

    .theatre {
      grid-area: theatre;
      overflow: hidden;
      border: 2px solid var(--gold-dark);
      border-radius: 1rem;
      box-shadow: var(--lift);
    }

    .sea {
      --tile: max(9rem, (100dvh - var(--bar) - 16.5rem) / 2);
      grid-area: sea;
      grid-template-rows: 1fr 1fr;
      gap: 0.6rem;
      padding: 0.6rem;
      border: 2px solid var(--gold-dark);
      border-radius: 1rem;
      box-shadow: var(--lift);
    }

    .troupes {
      grid-area: troupes;
      grid-auto-rows: max-content;
      gap: 0.45rem;
      margin: -0.75rem -0.3rem -0.3rem;
      padding: 0.75rem 0.3rem 0.3rem;
      /* They scroll by themselves, so that a long column never pushes the cities under the dock. */
      contain: size;
      overflow-y: auto;
      scrollbar-width: thin;
    }

    .board > :global(.dock) {
      grid-area: dock;
    }
  }

  @media (max-width: 19rem) {
    .sea {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
