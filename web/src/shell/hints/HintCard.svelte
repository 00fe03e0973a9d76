<!-- The owl's advice. It is no modal: the board stays in sight and in use. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Countdown from "../../parts/Countdown.svelte";
  import { api, pause, Refused } from "../api";
  import owl from "../learn/art/owl.svg";
  import { preferences } from "../preferences.svelte";
  import type { Session } from "../session/session.svelte";
  import type { Table } from "../session/table.svelte";
  import type { Move } from "../types";
  import { t, typesetIfFrench } from "../words.svelte";

  type Hint = { question: number; move: Move; text: string; details: string[]; note: string };
  type Props = { table: Table; session: Session; onclose(): void; onplayed(): void };
  let { table, session, onclose, onplayed }: Props = $props();

  const RETRY_MS = 700;

  const id = $props.id();
  let card: HTMLElement;
  let playButton: HTMLElement;
  let hint = $state.raw<Hint | null>(null);
  let refusal = $state("");

  // In a debate, an offer changes the answers to a question that stays open.
  const answers = $derived(JSON.stringify(table.frame?.legal));
  const playable = $derived(hint?.question === session.question && session.myTurn && session.ready);
  const clock = $derived(session.clockEnds(session.seat!));

  $effect(() => {
    void [answers, preferences.language];
    const asking = new AbortController();
    void untrack(() => ask(asking.signal));
    return () => asking.abort();
  });

  $effect(() => {
    session.advised = hint?.question === session.question ? hint.move : undefined;
    return () => (session.advised = undefined);
  });

  /** A long thought can outlast a request. Asking again joins it. */
  async function ask(signal: AbortSignal) {
    [hint, refusal] = [null, ""];
    const token = table.people.find(({ frame }) => frame.seat === session.seat)?.token;
    while (!signal.aborted) {
      try {
        const given = await api<Hint>("POST", `tables/${table.id}/hint`, undefined, token);
        if (signal.aborted) return;
        hint = given;
        await tick();
        return void (document.activeElement === card && playButton.focus());
      } catch (error) {
        if (error instanceof Refused && error.code !== "hint-stale") return void (signal.aborted || (refusal = error.message));
        await pause(RETRY_MS);
      }
    }
  }

  function play() {
    if (!hint || !playable) return;
    void session.play(hint.move);
    onplayed();
  }

  /** Enter is the card's own: a board may have a use for it, and one still held from the bar must play nothing. */
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.stopPropagation();
    if (event.repeat) event.preventDefault();
  }
</script>

<div
  bind:this={card}
  class="card surface"
  data-hint-card
  role="dialog"
  aria-label={t("hint")}
  tabindex="-1"
  {onkeydown}
  {@attach (node) => node.focus({ preventScroll: true })}
>
  <img src={owl} alt="" class={{ thinking: !hint && !refusal }} />
  <div {id} class="advice" role="status">
    {#if hint}
      <small>{t("hint-in-your-place")}</small>
      <b>{typesetIfFrench(hint.text)}</b>
      {#each hint.details as detail}<strong>{typesetIfFrench(detail)}</strong>{/each}
      {#if hint.note}<small>{typesetIfFrench(hint.note)}</small>{/if}
    {:else}
      <p>{refusal || t("hint-thinking")}</p>
    {/if}
  </div>
  {#if clock !== null}<span class="clock"><Countdown ends={clock} /></span>{/if}
  <div class="buttons">
    <button class="button" onclick={onclose}>{t("close")}</button>
    <button bind:this={playButton} class="button primary" aria-disabled={!playable} aria-describedby={id} onclick={play}>
      {t("hint-play")}
    </button>
  </div>
</div>

<style>
  .card {
    position: fixed;
    z-index: 30;
    inset: auto 0 0;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem 0;
    max-width: 34rem;
    max-height: calc(100dvh - var(--bar));
    margin: 0 auto;
    padding: 0.7rem 0.8rem max(0.85rem, env(safe-area-inset-bottom));
    overflow-y: auto;
    border: 3px solid #2fbfa0;
    border-bottom-width: 0;
    border-radius: 1rem 1rem 0 0;
    outline: none;
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--outline), 0 -6px 24px #000a;
    color: var(--ink);
    animation: rise 0.2s;
  }

  img {
    width: 3.4rem;
    margin-right: 0.7rem;
    transform-origin: bottom;
  }

  .thinking {
    animation: ponder 1.6s ease-in-out infinite;
  }

  .advice {
    display: grid;
    align-content: center;
    gap: 0.1rem;
    min-height: 4rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  b {
    font: 800 1.35rem/1.1 var(--display);
    font-variant-numeric: lining-nums;
  }

  strong {
    font-weight: 900;
  }

  small,
  p {
    color: var(--ink-soft);
  }

  .clock {
    align-self: start;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.6rem;
  }

  .button {
    flex: 1 1 auto;
  }

  [aria-disabled="true"] {
    opacity: 0.55;
  }

  @keyframes ponder {
    25% {
      rotate: -5deg;
    }

    75% {
      rotate: 5deg;
    }
  }

  /* The card takes the dock's place, and is not always as tall. */
  @media (max-width: 61.99rem) {
    :global(body:has([data-hint-card]) .dock) {
      visibility: hidden;
    }
  }

  /* Under its button, where a wide screen has only the log. */
  @media (min-width: 62rem) {
    .card {
      inset: calc(var(--bar) + 0.5rem) 0.5rem auto auto;
      width: 18.25rem;
      border-bottom-width: 3px;
      border-radius: 1rem;
      box-shadow: 0 0 0 2px var(--outline), 0 8px 24px #000a;
    }
  }

  @media (max-width: 19rem) {
    .card {
      padding: 12px;
    }

    img {
      width: 0;
      margin: 0;
    }
  }
</style>
