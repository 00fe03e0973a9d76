<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import type { GameModule } from "../games";
  import InWords from "../inWords/InWords.svelte";
  import type { OfferedGame } from "../types";
  import { t } from "../words.svelte";
  import Coach from "./Coach.svelte";
  import Help from "./Help.svelte";
  import { leave } from "./leaving";
  import { Lesson, type Script } from "./lesson.svelte";
  import Onward from "./Onward.svelte";

  let { script, game, offer }: { script: Script; game: GameModule; offer: OfferedGame } = $props();

  const lesson = untrack(() => new Lesson(offer.id, script, game));
  onDestroy(() => lesson.close());

  let board = $state<HTMLElement>();
  let coachHeight = $state(0);
  let helping = $state(false);

  let told = untrack(() => script);
  $effect(() => {
    if (script !== told) untrack(() => lesson.retell((told = script)));
  });
</script>

<svelte:window onkeydown={(event) => isShortcut(event) && event.key === "?" && (helping = true)} />

{#snippet afterGame()}<div class="after"><Onward {offer} /></div>{/snippet}

<div class="lesson" style:--coach="{coachHeight}px">
  <InWords source={lesson} session={lesson.session} asked={lesson.showing ? null : lesson.turn.move} {afterGame} />
  {#if board}
    <Coach {lesson} {board} bind:height={coachHeight} onleave={leave} onaid={() => (helping = true)}>
      {#snippet onward()}<Onward {offer} brief />{/snippet}
    </Coach>
  {/if}
  <div class="play">
    <main bind:this={board} aria-label={t("game-title")}>
      {#key lesson.session}<game.Board session={lesson.session} {afterGame} />{/key}
    </main>
  </div>
</div>

{#if helping}
  <Sheet title={t("game-title")} size="wide" onclose={() => (helping = false)}><Help id={offer.id} {game} tutorial={false} /></Sheet>
{/if}

<style>
  /* Boards and sheets keep clear of `--bar`, so the coach takes the top bar's place. */
  .lesson {
    --bar: var(--coach);
    --beside: 0px;
    padding: var(--bar) var(--beside) 0 0;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: calc(100dvh - var(--bar));
  }

  /* An animation would carry along the coach, which a sheet holds while it is open. */
  .lesson main :global(dialog) {
    inset: var(--bar) var(--beside) 0 0;
    width: calc(100% - var(--beside));
    max-height: calc(100dvh - var(--bar) - 1rem);
    animation: none;
  }

  /* What a board marks so means nothing without a real table. */
  .lesson main :global([data-table-only]) {
    display: none;
  }

  .after {
    display: grid;
    max-width: 24rem;
    margin: 0 auto 0.2rem;
  }

  @media (min-width: 80rem), (min-width: 40rem) and (max-height: 32rem) {
    .lesson {
      --bar: 0px;
      --beside: min(18.5rem, 31vw);
    }
  }
</style>
