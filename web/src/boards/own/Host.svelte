<!-- A game's own board, between the result and the dock. If it fails, the generic one takes over. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "../../shell/games";
  import { t } from "../../shell/words.svelte";
  import Board from "../generic/Board.svelte";
  import { installed, readingOf } from "../installed";
  import { Chooser } from "../moves/chooser.svelte";
  import MoveDock from "../moves/MoveDock.svelte";
  import Outcome from "../Outcome.svelte";
  import Stage from "./Stage.svelte";

  let { session, afterGame }: BoardProps<unknown> = $props();

  const own = $derived(installed(session).own!);
  const chooser = untrack(() => new Chooser(session, () => undefined));
</script>

{#if own.failure}
  <div class="fallen">
    <details class="surface">
      <summary><span role="alert">{t("board-failed")}</span></summary>
      <p>{t("words-about", { what: t("board-failed-why"), text: own.failure })}</p>
    </details>
    <Board {session} {afterGame} />
  </div>
{:else}
  <div class="board" data-board="own">
    <div class="top">
      {#if session.result}<Outcome {session} result={session.result} />{/if}
      <Stage {session} {own} />
    </div>
    <MoveDock {session} {afterGame} {chooser} reading={readingOf(session)} folded />
  </div>
{/if}

<style>
  .fallen {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  details {
    margin: 0.4rem 0.5rem 0.1rem;
    padding: 0 0.7rem;
    border-inline-start: 0.3rem solid var(--red);
    border-radius: 0.5rem;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  summary {
    align-content: center;
    min-height: 2.75rem;
    cursor: pointer;
  }

  p {
    padding-bottom: 0.5rem;
  }

  .board {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.9rem;
    padding-top: 0.5rem;
  }

  .top {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  @media (min-width: 62rem) {
    .board {
      padding: 0.75rem;
    }
  }
</style>
