<!-- The count. It covers the players and never the maze, where whoever is counted on must find a cell. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import type { Clock } from "../clock.svelte";
  import { countBeat } from "../sounds";
  import type { Game } from "../view";

  let { game, clock }: { game: Game; clock: Clock } = $props();

  const count = $derived(clock.count);
  const counted = $derived(game.view.count?.on);

  $effect(() => {
    if (count && !game.paused) untrack(() => countBeat(count));
  });
</script>

{#if count !== null && counted !== undefined}
  <div class="count" role="alert">
    {#key count}<b>{count}</b>{/key}
    <span class="clipped">{counted === game.seat ? t("count-on-you") : t("count-on", { name: game.name(counted) })}</span>
  </div>
{/if}

<style>
  .count {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.7rem;
    height: min(100%, 7rem);
    padding: 0 1rem;
    border: 3px solid #fff;
    border-radius: 0.75rem;
    background: #c41425;
    color: #fff;
    container-type: size;
  }

  b {
    font: 900 110cqh / 1 Nunito, sans-serif;
    text-shadow: 0 2px 0 var(--ink);
    animation: pop 0.3s;
  }

  span {
    font: 800 clamp(1.5rem, 35cqh, 2rem) var(--display);
  }

  /* Clear of the dock's tab. */
  @media (min-width: 62rem), (min-width: 40rem) and (orientation: landscape) {
    .count {
      bottom: min(1rem, 10%);
      height: min(90%, 7rem);
    }
  }
</style>
