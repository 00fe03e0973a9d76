<!-- The coach has a place of its own, over the board or beside it, so it never covers what it points at. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Icon from "../../parts/Icon.svelte";
  import BarButton from "../BarButton.svelte";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import { t, typesetIfFrench } from "../words.svelte";
  import { Aim } from "./aim.svelte";
  import owl from "./art/owl.svg";
  import Emphasis from "./Emphasis.svelte";
  import type { Lesson } from "./lesson.svelte";
  import Spotlight from "./Spotlight.svelte";

  type Props = { lesson: Lesson; board: HTMLElement; height: number; onleave(): void; onaid(): void; onward: Snippet };
  let { lesson, board, height = $bindable(), onleave, onaid, onward }: Props = $props();

  /** A double tap on Next must not skip a step. */
  const DOUBLE_TAP_MS = 350;

  const aim = untrack(() => new Aim(lesson, board));
  let home: HTMLElement;
  let layer: HTMLElement;
  let button = $state<HTMLElement>();
  let pressedAt = -Infinity;
  let nudging = $state(false);

  const nudge = $derived(lesson.last ? t("lesson-is-over") : lesson.turn.move ? (lesson.step.nudge ?? t("lesson-nudge")) : t("lesson-not-yet"));
  const words = $derived(nudging ? nudge : lesson.step.say);

  $effect(() => {
    nudging = lesson.slips > 0;
  });

  // A sheet makes all else deaf, so the coach goes into it.
  $effect(() => {
    (aim.sheet ?? home).append(layer);
  });

  $effect(() => {
    const guided = ![lesson.index, null].includes(aim.guiding);
    if (guided) void aim.sheet; // going into a sheet, or out of it, drops the focus
    const wanted = guided || (aim.reading && !lesson.showing);
    if (wanted && !document.activeElement?.closest(".coach")) button?.focus({ preventScroll: true });
  });

  function press() {
    if (performance.now() - pressedAt < DOUBLE_TAP_MS) return;
    pressedAt = performance.now();
    if (!aim.reading) aim.guide();
    else if (!nudging) lesson.proceed();
    nudging = false;
  }

  $effect(() => {
    const { control } = aim;
    control?.setAttribute("data-asked", "");
    return () => control?.removeAttribute("data-asked");
  });
</script>

<div bind:this={home}>
  <div bind:this={layer}>
    <Spotlight lit={aim.lit} pointed={aim.pointed} ceiling={aim.ceiling} shaded={aim.shaded} />
    <section class="coach" bind:offsetHeight={height} aria-label={t("lesson")} data-step={lesson.index + 1} data-showing={lesson.showing}>
      <div class="progress" role="progressbar" aria-label={t("lesson")} aria-valuemin={1} aria-valuenow={lesson.index + 1} aria-valuemax={lesson.length}>
        {#each { length: lesson.length }, place}<i class={{ done: place <= lesson.index }}></i>{/each}
      </div>
      <figure>
        {#key lesson.slips}<img src={owl} alt="" class={{ nudging }} />{/key}
        <figcaption>{lesson.index + 1}/{lesson.length}</figcaption>
      </figure>
      <div class={["bubble surface", { nudging, past: lesson.showing }]} aria-live="polite">
        {#key words}<p><Emphasis text={typesetIfFrench(words)} /></p>{/key}
      </div>
      <nav>
        <BarButton icon="close" label={t("lesson-leave")} onclick={onleave} />
        <BarButton icon="book" label={t("aid")} onclick={onaid} />
        <LanguageSwitch />
        <fieldset disabled={!lesson.index}>
          <BarButton icon="again" label={t("lesson-restart")} onclick={() => lesson.goTo(0)} />
          <span class="back"><BarButton icon="play" label={t("lesson-back")} onclick={() => lesson.goTo(lesson.index - (lesson.showing ? 0 : 1))} /></span>
        </fieldset>
      </nav>
      <div class="onward">
        {#if lesson.last}
          {@render onward()}
        {:else}
          {const idle = $derived(lesson.showing && !aim.control)}
          {const next = $derived(aim.reading && !idle && !nudging)}
          <button bind:this={button} class={["button", { primary: next }]} aria-disabled={idle} data-next={next || undefined} onclick={press}>
            {t(idle ? "lesson-watch" : nudging ? "lesson-understood" : next ? "lesson-next" : "lesson-where")}
            {#if next}<Icon name="play" />{/if}
          </button>
        {/if}
      </div>
    </section>
  </div>
</div>

<style>
  .coach {
    position: fixed;
    z-index: 31;
    inset: 0 0 auto;
    display: grid;
    grid-template:
      "progress progress progress" auto
      "owl bubble bubble" minmax(min(5rem, 12dvh), auto)
      "nav nav onward" auto / min(3.1rem, 14vw) minmax(0, 1fr) auto;
    gap: 0.2rem 0.4rem;
    max-height: 45dvh;
    padding: 0.3rem max(0.4rem, 50vw - 22rem) 0.1rem;
    overflow-y: auto;
    background: #1b0f1e;
    box-shadow: 0 2px 0 #2fbfa0, 0 4px 12px #0008;
    color: var(--on-dark);
    container-type: inline-size;
    --bar: 3rem;
  }

  .progress {
    display: flex;
    grid-area: progress;
    gap: 2px;
  }

  i {
    flex: 1;
    height: 0.25rem;
    border-radius: 1rem;
    background: #fff3;
    transition: background 0.3s;
  }

  .done {
    background: #5ff0d0;
  }

  figure {
    grid-area: owl;
    align-self: center;
    color: var(--on-dark-soft);
    font-size: 0.75rem;
    font-weight: 800;
    text-align: center;
  }

  img {
    width: 100%;
  }

  img.nudging {
    animation: tilt 0.6s;
  }

  .bubble {
    position: relative;
    display: grid;
    grid-area: bubble;
    align-items: center;
    padding: 0.25rem 0.55rem;
    border-radius: 0.8rem;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.92rem;
    line-height: 1.2;
  }

  .bubble::before {
    position: absolute;
    top: 1.6rem;
    left: -0.3rem;
    width: 0.7rem;
    height: 0.7rem;
    background: inherit;
    content: "";
    rotate: 45deg;
  }

  .bubble.nudging {
    background: #c9f5ec;
    color: #2b1a2e;
  }

  p {
    animation: rise 0.25s;
    transition: opacity 0.3s;
  }

  .past p {
    opacity: 0.7;
  }

  nav,
  fieldset {
    display: flex;
    grid-area: nav;
    flex-wrap: wrap;
  }

  nav :global(button) {
    flex-direction: column;
    gap: 0;
    padding: 0 0.15rem;
  }

  nav :global(button span) {
    font-size: 0.66rem;
  }

  fieldset:disabled {
    opacity: 0.4;
  }

  .back :global(svg) {
    rotate: 180deg;
  }

  .onward {
    display: grid;
    grid-area: onward;
    align-items: start;
    min-width: 6.6rem;
  }

  .onward :global(.button) {
    gap: 0.25rem;
    padding-inline: 0.5rem;
  }

  .onward button:not(.primary) {
    border-color: var(--on-dark-soft);
    background: none;
    box-shadow: none;
    color: var(--on-dark);
    font-size: 0.875rem;
  }

  .onward button[aria-disabled="true"] {
    border-color: transparent;
  }

  /* Doubled text, or a very small phone: the words come first, and the buttons keep only their signs. */
  @container (max-width: 21rem) {
    nav :global(button) {
      min-width: 44px;
      height: 48px;
      font-size: 18px;
    }

    nav :global(button span) {
      font-size: 0;
    }

    .bubble {
      font-size: 0.8rem;
    }

    .onward {
      min-width: 0;
    }

    .onward :global(.button) {
      min-height: 44px;
      padding: 0 6px;
    }

    .coach .onward :global(button.button) {
      font-size: min(0.875rem, 5vw);
    }
  }

  @media (min-width: 40rem) {
    .bubble {
      padding-inline: 0.9rem;
      font-size: 1.1rem;
    }
  }

  /* Where a table has its log. LessonPage leaves the room. */
  @media (min-width: 80rem), (min-width: 40rem) and (max-height: 32rem) {
    .coach {
      inset: 0 0 0 auto;
      grid-template:
        "progress" auto
        "owl" minmax(0, 1fr)
        "bubble" minmax(min(15rem, 35dvh), auto)
        "onward" auto
        "nav" 1fr / minmax(0, 1fr);
      gap: min(0.9rem, 2dvh);
      width: var(--beside);
      max-height: none;
      container-type: normal;
      padding: min(0.9rem, 2dvh) 0.8rem;
      box-shadow: -2px 0 0 #2fbfa0;
    }

    figure {
      display: flex;
      flex-direction: column-reverse;
      align-items: center;
      align-self: stretch;
      gap: 0.5rem;
      font-size: 1rem;
    }

    img {
      min-height: 0;
      max-height: 11rem;
    }

    .bubble {
      padding: 0.7rem 1rem;
      font-size: clamp(0.9rem, 2.3dvh, 1.25rem);
      line-height: 1.3;
    }

    .bubble::before {
      top: -0.3rem;
      left: calc(50% - 0.35rem);
    }

    .onward {
      font-size: 1.15rem;
    }

    nav {
      align-self: end;
      justify-content: center;
    }
  }

  @keyframes tilt {
    30% {
      rotate: -12deg;
    }

    65% {
      rotate: 8deg;
    }
  }
</style>
