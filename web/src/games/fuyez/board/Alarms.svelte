<!-- What is shown over the maze: the count, the glow before a collapse, and news. None of it takes a tap. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import type { Clock } from "../clock.svelte";
  import type { News } from "../news.svelte";
  import { countBeat, heartbeat } from "../sounds";
  import type { Game } from "../view";

  let { game, clock, news }: { game: Game; clock: Clock; news: News } = $props();

  const count = $derived(clock.count);
  const counted = $derived(game.view.count?.on);
  // A note would hide lit cells. The dock names the effect instead.
  const choosing = $derived(game.myTurn && ["lay", "pick", "pull"].includes(game.view.stage));
  const urgent = $derived(clock.urgent);
  const second = $derived(Math.ceil(clock.sand / 1000));

  $effect(() => {
    if (count && !game.paused) untrack(() => countBeat(count));
  });
  $effect(() => {
    if (urgent && second > 0) untrack(heartbeat);
  });
</script>

<div class={["alarms", { urgent, mine: count !== null && counted === game.seat }]}>
  {#if count !== null && counted !== undefined}
    <div class="count" role="alert">
      {#key count}<b>{count}</b>{/key}
      <span class="clipped">{counted === game.seat ? t("count-on-you") : t("count-on", { name: game.name(counted) })}</span>
    </div>
  {/if}
  <div role="status">
    {#if news.note && !choosing}
      {#key news.note}
        <div class="note">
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

  .count {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    max-width: 100%;
    padding: 0 1.3rem 0 1.1rem;
    border: 3px solid #fff;
    border-radius: 1.2rem;
    background: #c41425e8;
    box-shadow: var(--lift);
    color: #fff;
    font: 800 clamp(1.3rem, 5cqw, 2rem) var(--display);
  }

  b {
    font: 900 clamp(3rem, 14cqh, 7rem) / 1.05 Nunito, sans-serif;
    text-shadow: 0 4px 0 var(--ink);
    animation: slam 0.3s ease-out;
  }

  .note {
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
