<!-- The bar under a board. It always says what is happening, or who is waited for, or what you may do. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Session } from "../shell/session/session.svelte";
  import { t } from "../shell/words.svelte";
  import Armed from "./Armed.svelte";
  import Countdown from "./Countdown.svelte";
  import Narration from "./Narration.svelte";
  import { refocus } from "./refocus";
  import { isShortcut } from "./shortcuts";

  type Props = {
    session: Session<any>;
    /** What the seat may do, or has chosen. Without it, the dock says who is waited for. */
    prompt?: string;
    hint?: string;
    /** The prompt stands alone, though it is not the seat's turn: the dock does not add who is waited for. */
    alone?: boolean;
    /** The main button, beside the prompt. */
    action?: Snippet;
    children?: Snippet;
    afterGame: Snippet;
  };
  let { session, prompt, hint, alone = false, action, children, afterGame }: Props = $props();

  let dock: HTMLElement;

  const clock = $derived(session.seat === null ? null : session.clockEnds(session.seat));
  const waitingFor = $derived(
    session.paused ? t("paused") : t("waiting-for", { names: session.names(session.waiting) }),
  );
  const detail = $derived(
    session.seat === null ? t("you-watch") : prompt && !session.myTurn && !alone ? [waitingFor, hint].join(" ") : hint,
  );

  $effect(() => {
    if (session.ready && session.myTurn) void refocus(dock);
  });

  function onkeydown(event: KeyboardEvent) {
    if (!session.beat || !isShortcut(event)) return;
    const onControl = event.target instanceof Element && event.target.matches("button, a, summary");
    if (event.key.toLowerCase() === "s") session.hurry();
    else if (event.key === "Enter" && !event.repeat && !onControl) session.proceed();
  }
</script>

<svelte:window {onkeydown} />

<section bind:this={dock} class={["dock", { mine: session.myTurn }]} tabindex="-1" aria-label={t("your-move")} data-spot="dock">
  {#if session.result}
    <Armed>{@render afterGame()}</Armed>
  {:else}
    <div class="line" aria-live="polite">
      {#if session.beat}
        <Narration {session} event={session.beat.event} />
      {:else}
        <p>
          <b>{prompt ?? waitingFor}</b>
          {#if detail}<small>{detail}</small>{/if}
        </p>
        <fieldset disabled={!session.ready}>{@render action?.()}</fieldset>
      {/if}
    </div>
    <div class="tab">
      {#if session.myTurn}<strong>{t("your-turn")}</strong>{/if}
      {#if clock !== null}<Countdown ends={clock} />{/if}
    </div>
    <fieldset disabled={!session.ready && !session.beat}>{@render children?.()}</fieldset>
  {/if}
</section>

<style>
  .dock {
    position: sticky;
    z-index: 10;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.6rem 0.6rem max(0.6rem, env(safe-area-inset-bottom));
    border: 3px solid var(--paper-shade);
    border-bottom-width: 0;
    border-radius: 1rem 1rem 0 0;
    background: var(--paper);
    box-shadow: 0 -4px 16px #0007;
    color: var(--ink);
    transition: border-color 0.3s, box-shadow 0.3s;
  }

  .mine {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--outline), 0 -2px 22px #f2b63299;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 3.1rem;
  }

  .line fieldset {
    display: flex;
    flex: none;
    gap: 0.4rem;
    max-width: 48%;
  }

  p {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  b {
    font-size: 1.05rem;
    font-weight: 900;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  .tab {
    position: absolute;
    top: -0.95rem;
    left: 0.7rem;
    display: flex;
    gap: 0.4rem;
    font-size: 0.82rem;
  }

  strong {
    padding: 0 0.6rem;
    border: 2px solid var(--outline);
    border-radius: 1rem;
    background: var(--gold);
    color: var(--outline);
    font-weight: 900;
    animation: pop 0.3s;
  }

  @media (min-width: 62rem) {
    .dock {
      bottom: 0.75rem;
      padding: 0.6rem 1rem 0.7rem;
      border-bottom-width: 3px;
      border-radius: 1rem;
      font-size: 1.1rem;
    }

    b {
      font-size: 1.25rem;
    }

    small {
      font-size: 0.92rem;
    }
  }

  @media (max-width: 19rem) {
    .dock {
      position: relative;
      padding-inline: 10px;
    }

    .line {
      flex-wrap: wrap;
      min-height: 0;
    }

    .line fieldset {
      flex-wrap: wrap;
      max-width: 100%;
    }

    p {
      flex-basis: 100%;
    }
  }
</style>
