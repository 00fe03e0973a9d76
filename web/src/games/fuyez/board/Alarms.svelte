<!-- What is shown over the maze: the count's echo, the glow before a collapse, and news. None of it takes a tap. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Clock } from "../clock.svelte";
  import type { News } from "../news.svelte";
  import { heartbeat } from "../sounds";
  import type { Game } from "../view";

  let { game, clock, news }: { game: Game; clock: Clock; news: News } = $props();

  const count = $derived(clock.count);
  const counted = $derived(game.view.count?.on);
  // A note would hide lit cells. The dock names the effect instead.
  const choosing = $derived(game.myTurn && ["lay", "pick", "pull"].includes(game.view.stage));
  const urgent = $derived(clock.urgent);
  const second = $derived(Math.ceil(clock.sand / 1000));

  $effect(() => {
    if (urgent && second > 0) untrack(heartbeat);
  });
</script>

<div class={["alarms", { urgent, mine: count !== null && counted === game.seat }]}>
  {#if count !== null}
    {#key count}<b aria-hidden="true">{count}</b>{/key}
  {/if}
  <div role="status">
    {#if news.note && !choosing}
      {#key news.note}
        <div class="note" data-spot="news">
          {#if news.note.picture}<img src={news.note.picture} alt="" />{/if}
          <p><strong>{news.note.title}</strong> {news.note.text}</p>
        </div>
      {/key}
    {/if}
  </div>
</div>

<style>
  .alarms {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 0.3rem;
    padding: 0.4rem 0.5rem;
    pointer-events: none;
    transition: box-shadow 0.4s;
  }

  .urgent {
    box-shadow: inset 0 0 2.5rem #ff3d1f99;
  }

  .mine {
    box-shadow: inset 0 0 0 5px #ff3d1f, inset 0 0 4rem #ff3d1f;
  }

  /* Hollow, so that the cell to tap shows through it. */
  b {
    position: absolute;
    top: 0;
    color: #ffffff14;
    font: 900 55cqmin / 1 Nunito, sans-serif;
    -webkit-text-stroke: 2px #ffffff80;
    animation: slam 0.3s ease-out;
  }

  .note {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    max-width: 28rem;
    padding: 0.35rem 0.8rem 0.35rem 0.35rem;
    border: 2px solid var(--ink);
    border-radius: 0.9rem;
    background: #f8eed7f0;
    box-shadow: var(--lift);
    color: var(--ink);
    font-size: clamp(0.8rem, 2.4cqw, 1rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
    animation: pop 0.2s;
  }

  img {
    width: 4em;
  }

  strong {
    display: block;
    font-size: 1.15em;
    font-weight: 900;
  }

  @keyframes slam {
    from {
      opacity: 0.3;
      scale: 2.4;
    }
  }
</style>
