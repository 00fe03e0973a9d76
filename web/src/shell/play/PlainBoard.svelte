<!-- For a game that brings no board of its own: its story so far, and its legal moves. -->
<script lang="ts">
  import Dock from "../../parts/Dock.svelte";
  import Winners from "../../parts/Winners.svelte";
  import type { BoardProps } from "../games";
  import type { Args, Move } from "../types";
  import { maybe, t } from "../words.svelte";
  import Log from "./Log.svelte";

  let { session, afterGame }: BoardProps<unknown> = $props();

  const label = (move: Move) => maybe(`move-${move.type}`, move as Args) ?? Object.values(move).join(" ");
</script>

<div class="board">
  <div class="stack">
    {#if session.result}<Winners {session} result={session.result} />{/if}
    <section class="panel"><Log {session} /></section>
  </div>
  <Dock {session} {afterGame} prompt={session.myTurn ? t("your-turn") : undefined}>
    <div class="row">
      {#each session.legal as move}
        <button class="button" onclick={() => session.play(move)}>{label(move)}</button>
      {/each}
    </div>
  </Dock>
</div>

<style>
  .board {
    display: grid;
    grid-template-rows: 1fr auto;
    width: min(100%, 40rem);
    margin: 0 auto;
  }

  .stack {
    padding: 0.75rem;
  }

  section {
    display: grid;
    max-height: 55dvh;
  }
</style>
