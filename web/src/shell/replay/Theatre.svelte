<!-- The board at the moment shown, with the secrets and the log beside it and the controls under it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../../parts/Icon.svelte";
  import { sound } from "../../parts/sound.svelte";
  import SideSection from "../play/SideSection.svelte";
  import { goTo } from "../route.svelte";
  import { t } from "../words.svelte";
  import ReplayLog from "./ReplayLog.svelte";
  import Revealed from "./Revealed.svelte";
  import { type Screening, transport } from "./screening.svelte";
  import Transport from "./Transport.svelte";

  type Props = { screening: Screening; wide: boolean; several: boolean; deaf: boolean; onchoose(): void };
  let { screening, wide, several, deaf, onchoose }: Props = $props();

  const DWELL_MS = 900;
  /** For a step of which this viewpoint was told nothing. */
  const GLANCE_MS = 250;
  const SHEET_MS = 5000;

  let board = $state<HTMLElement>();
  let controls = $state(0);

  const session = $derived(screening.session);
  const shownStep = $derived(screening.moment.step);
  const sheets = () => [...(board?.querySelectorAll<HTMLDialogElement>("dialog[open]") ?? [])];
  const closeSheets = () => sheets().forEach((sheet) => sheet.close());

  // What a board opened is about the step before.
  $effect.pre(() => {
    void shownStep;
    untrack(closeSheets);
  });

  // After a jump the board is new, and would make its entrance: sounds, animations, a sheet of welcome.
  $effect.pre(() => {
    void session;
    const muted = untrack(() => sound.muted);
    sound.muted = true;
    queueMicrotask(() => {
      sound.muted = muted;
      closeSheets();
      for (const animation of board?.getAnimations({ subtree: true }) ?? []) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
    });
  });

  $effect(() => {
    if (!transport.playing || session.beat || shownStep !== screening.step) return;
    if (shownStep === screening.last) return void (transport.playing = false);
    const told = untrack(() => screening.log.at(-1)?.step === shownStep);
    const after = (milliseconds: number, then: () => void) => setTimeout(then, milliseconds / transport.speed);
    let timer = after(told ? DWELL_MS : GLANCE_MS, () => {
      if (sheets().length) timer = after(SHEET_MS, () => screening.forward());
      else screening.forward();
    });
    return () => clearTimeout(timer);
  });

  /** It comes before the board's own keys, which would aim a move with the arrows. */
  function onkeydown(event: KeyboardEvent) {
    const on = (controls: string) => event.target instanceof Element && event.target.matches(controls);
    if (deaf || event.ctrlKey || event.metaKey || event.altKey || on("input:not([type=range]), select, textarea")) return;
    const act = {
      ArrowRight: () => (event.shiftKey ? screening.leap(1) : screening.forward()),
      ArrowLeft: () => (event.shiftKey ? screening.leap(-1) : screening.jump(screening.step - 1)),
      Home: () => screening.jump(0),
      End: () => screening.jump(screening.last),
    }[event.key];
    if (act) {
      transport.playing = false;
      act();
    } else if (event.key === " " && !on("button, a, summary")) {
      if (!event.repeat) screening.togglePlaying();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="theatre" style:--controls="{controls}px">
  <div class="viewport">
    <div class={["play", { wide }]}>
      {#if !wide && screening.moment.revealed}<div class="above"><Revealed {screening} strip /></div>{/if}
      {#key session}
        <!-- A board that was scrubbed away may still be told that it has scrolled. -->
        <main
          bind:this={board}
          data-step={shownStep}
          onpointerupcapture={() => sheets().length && (transport.playing = false)}
          onscrollcapture={(event) => event.currentTarget.isConnected || event.stopPropagation()}
        >
          <session.game.Board {session}>
            {#snippet afterGame()}
              <div class="row after">
                <button class="button primary" onclick={() => screening.togglePlaying()}><Icon name="again" /> {t("replay-again")}</button>
                {#if !screening.archive.isFile}
                  <button class="button" onclick={() => goTo(screening.archive.id)}>{t("replay-back")}</button>
                {/if}
              </div>
            {/snippet}
          </session.game.Board>
        </main>
      {/key}
      {#if wide}
        <aside>
          {#if screening.moment.revealed}<Revealed {screening} />{/if}
          <SideSection title={t("log")}>{#key screening}<ReplayLog {screening} />{/key}</SideSection>
        </aside>
      {/if}
    </div>
  </div>
  <div class="controls" bind:offsetHeight={controls}><Transport {screening} {several} {onchoose} /></div>
</div>

<style>
  .theatre {
    --covered: calc(var(--bar) + var(--controls));
  }

  /* A board fills the window below `--bar`. So it gets a window of the same size, slid up to clear the controls. */
  .viewport {
    --bar: var(--covered);
    position: fixed;
    inset: calc(-1 * var(--controls)) 0 var(--controls);
    overflow: hidden auto;
    scroll-padding-top: var(--bar);
  }

  .play {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: calc(100% - var(--bar));
    margin: var(--bar) auto 0;
  }

  .wide {
    grid-template-columns: minmax(0, 1fr) 18.5rem;
    max-width: 110rem;
  }

  main {
    display: grid;
    grid-row: 2;
    grid-template-columns: minmax(0, 1fr);
  }

  main :global([aria-disabled="true"] .button) {
    opacity: 0.55;
  }

  .above {
    padding: 0.3rem;
  }

  aside {
    position: sticky;
    top: var(--bar);
    display: flex;
    flex-direction: column;
    grid-row: 2;
    gap: 0.6rem;
    height: calc(100dvh - var(--bar));
    padding: 0.75rem 0.75rem 0.75rem 0;
  }

  .after {
    justify-content: center;
  }

  .controls {
    position: fixed;
    z-index: 20;
    inset: auto 0 0;
  }
</style>
