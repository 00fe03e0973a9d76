<!-- One seat's match in words: its moves, what has happened, the position, and a live line that says the news. -->
<script lang="ts">
  import { onDestroy, onMount, tick, untrack } from "svelte";
  import Countdown from "../../parts/Countdown.svelte";
  import { digitOf, isShortcut } from "../../parts/shortcuts";
  import { preferences } from "../preferences.svelte";
  import type { Move } from "../types";
  import { maybe, t } from "../words.svelte";
  import { Announcer, asSpeech } from "./announcer.svelte";
  import { withAskedFirst } from "./asked";
  import Choices from "./Choices.svelte";
  import Facts from "./Facts.svelte";
  import { quietBoard } from "./quietBoard";
  import { Reader } from "./reader.svelte";
  import Sentences from "./Sentences.svelte";
  import type { Section, WordsProps } from "./types";

  let props: WordsProps & { onclose(): void } = $props();
  const { source, session, talk, afterGame, onclose } = untrack(() => props);

  /** Of what happened before the words were opened, this much counts as news. */
  const RECALLED = 8;

  const reader = new Reader(source);
  const announcer = new Announcer();
  onDestroy(() => [reader, announcer].forEach((one) => one.close()));

  let region: HTMLElement;
  let heading: HTMLElement;
  let strips = $state(0);
  let logOpen = $state(false);
  /** The length of the log at this seat's last move. */
  let lately = $state(Math.max(0, session.log.length - RECALLED));
  /** They stand still while the story is told, so as not to run ahead of it. */
  let words = $state.raw(reader.words);
  $effect(() => {
    if (!session.beat || !untrack(() => words)) words = reader.words;
  });

  const log = $derived(
    reader.sentences
      .slice(0, session.log.length)
      .map((sentence, place) => (session.log[place].undone ? { ...sentence, text: t("words-undone", sentence) } : sentence)),
  );
  const reading = $derived(session.beat?.toRead ?? false);
  const news = $derived(log.slice(lately, session.log.length - Number(reading)).filter(({ tone }) => tone !== "minor"));
  /** Whether the words are those of the question that a move would answer. */
  const current = $derived(words !== null && !session.beat && words.question === session.question);
  const fresh = $derived(current && words!.version >= (source.frame?.version ?? 0));
  const ready = $derived(fresh && session.ready && !session.paused);
  // They stay, though they cannot be played, while newer words are on their way: a half-filled field is not lost.
  const offered = $derived(words && !session.result ? words.choices : []);
  const choices = $derived(props.asked ? withAskedFirst(offered, props.asked) : offered);
  const outcome = $derived(session.result ? words?.outcome : null);
  const holding = $derived(session.seat !== null && session.holding.includes(session.seat) && !session.beat);
  const clock = $derived(session.seat === null ? null : session.clockEnds(session.seat));
  const prompt = $derived.by(() => {
    if (reading) return t("words-story-waits");
    if (outcome) return outcome.title;
    if (holding) return t("words-debate");
    return current ? `${session.myTurn ? t("words-your-turn") : ""} ${words!.prompt}`.trim() : "";
  });

  $effect(() => {
    void [source.frame, preferences.language];
    void untrack(() => reader.refresh());
  });

  // Words are heard at the listener's own pace, so the board's animations would only hold them back.
  $effect(() => {
    if (session.beat && !session.beat.toRead) untrack(() => session.hurry());
    if (session.result) session.lingering = false;
  });

  const aloud = ({ lines }: Section) => lines.map(({ head, text }) => (head ? t("words-about", { what: head, text }) : text));

  let announced = untrack(() => lately);
  let asked: number | null = null;
  $effect(() => {
    if (log.length < session.log.length || !(fresh || reading)) return;
    const offers = (reading ? [] : choices).filter((choice) => choice.pressing).slice(0, 1);
    const answers = offers.map(({ text }) => t("words-may-answer", { choice: text }));
    // Who is waited for changes at every move, and can be asked for.
    const concerns = session.myTurn || holding || reading || outcome || !words!.idle;
    const situation = asSpeech([...answers, concerns ? prompt : "", ...(outcome ? aloud(outcome) : [])]);
    const again = session.myTurn && session.question !== asked;
    untrack(() => announcer.tell(log.slice(announced), situation, again));
    [announced, asked] = [log.length, session.question];
  });

  // The page's own chat is out of sight, and so of hearing.
  let heard = talk?.lines.length;
  $effect(() => {
    if (!talk) return;
    const lines = talk.lines.slice(heard).filter((line) => line.seat === null || line.seat !== session.seat);
    heard = talk.lines.length;
    const said = lines.slice(-3).map(({ name, text, to }) => t("words-about", { what: to === undefined ? name : t("whispered-by", { name }), text }));
    untrack(() => source.sheet !== "chat" && announcer.say(asSpeech(said)));
  });

  // The button that had the focus often goes with its question, as does a sheet that the board had opened.
  const refocus = () => document.activeElement === document.body && heading?.focus({ preventScroll: true });
  $effect(() => {
    void [choices, reading, holding, outcome, source.sheet];
    void tick().then(refocus);
  });

  onMount(() => {
    const restore = quietBoard((height) => (strips = height), onclose);
    if (!document.querySelector("dialog[open]")) heading.focus();
    return restore;
  });

  async function play(move: Move) {
    if (!ready) return false;
    const [before, from] = [session.log.length, document.activeElement];
    const played = await session.play(move);
    if (played) lately = before;
    // After a refusal the focus stays, so that the move can be mended.
    if (played && [from, document.body].includes(document.activeElement)) heading?.focus();
    return played;
  }

  function letBotsGo() {
    heading.focus();
    session.guard();
    void session.letBotsGo();
  }

  async function sayPosition() {
    if (!session.beat) await reader.refresh();
    await tick();
    const first = words?.position[0];
    announcer.say(asSpeech([...(first ? [first.title, ...aloud(first)] : []), prompt]));
  }

  const togglePause = () => source.asHost("POST", "/pause", { paused: !session.paused });

  function onkeydown(event: KeyboardEvent) {
    if (!isShortcut(event) || ["?", "Escape", "Tab"].includes(event.key)) return;
    // The board's own shortcuts would play moves unheard.
    event.stopPropagation();
    const [key, digit] = [event.key.toLowerCase(), digitOf(event)];
    if (event.repeat) return void (event.key === "Enter" && event.preventDefault());
    if (digit) region.querySelector<HTMLElement>(`[data-choice="${digit}"]`)?.focus();
    else if (key === "m") heading.focus();
    else if (key === "s") void sayPosition();
    else if (key === "p" && session.host && !session.result) void togglePause();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<section bind:this={region} class="in-words surface" aria-labelledby="words-title" style:--strips="{strips}px" data-ready={ready} data-version={words?.version}>
  <header>
    <h1 id="words-title">{t("words-title")}</h1>
    <button class="button" aria-keyshortcuts="W" onclick={onclose}>{t("words-close")}</button>
  </header>

  <div class="moves part">
    <h2 bind:this={heading} id="words-moves" tabindex="-1">{t("words-moves")}</h2>
    <p class={["prompt", { mine: session.myTurn }]}>{prompt} {#if clock !== null}<Countdown ends={clock} />{/if}</p>
    {#if reading}
      <Sentences sentences={log.length < session.log.length ? [] : log.slice(-1)} />
      <div class="row">
        <button class="button primary" data-go-on onclick={() => session.proceed()}>{t("continue")}</button>
        <button class="button" onclick={() => session.skip()}>{t("words-skip-story")}</button>
      </div>
    {:else if outcome}
      <div data-outcome><Facts lines={outcome.lines} /></div>
      {@render afterGame()}
    {:else}
      {#if holding}<button class="button primary" data-go-on onclick={letBotsGo}>{t("words-let-bots-go")}</button>{/if}
      {#key JSON.stringify([words?.question, props.asked])}{#if choices.length}<Choices {choices} {ready} onplay={play} />{/if}{/key}
    {/if}
  </div>

  <div class="rest">
    <div class="part">
      <h2>{t("words-lately")}</h2>
      {#if news.length}<Sentences sentences={news} />{:else}<p>{t("words-nothing-new")}</p>{/if}
    </div>
    <div class="part">
      <h2>{t("words-position")}</h2>
      <div class="row">
        <button class="button" aria-keyshortcuts="S" onclick={sayPosition}>{t("words-say-position")}</button>
        {#if talk}<button class="button" onclick={() => (source.sheet = "chat")}>{t("chat")}</button>{/if}
        {#if session.host && !session.result}
          <button class="button" aria-keyshortcuts="P" onclick={togglePause}>{t(session.paused ? "resume" : "pause")}</button>
        {/if}
      </div>
      {#each words?.position ?? [] as section}
        {#if section.shown === "asked"}
          <details><summary>{section.title}</summary><Facts lines={section.lines} /></details>
        {:else}
          <div><h3>{section.title}</h3><Facts lines={section.lines} /></div>
        {/if}
      {/each}
      <details bind:open={logOpen}><summary>{t("words-whole-log")}</summary>{#if logOpen}<Sentences sentences={log} />{/if}</details>
    </div>
    <div class="part">
      <h2>{t("words-keys-title")}</h2>
      <p>{t("words-keys")}</p>
      {#if maybe("words-advice")}<p>{maybe("words-advice")}</p>{/if}
    </div>
  </div>

  <div class="unseen" role="log" aria-live="polite" aria-label={t("words-news")}>
    {#each announcer.spoken as { id, text } (id)}<p>{text}</p>{/each}
  </div>
</section>

<style>
  section {
    position: fixed;
    z-index: 18;
    inset: calc(var(--bar) + var(--strips)) var(--beside, 0) 0 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.1rem 2rem;
    padding: 0.8rem 1rem 2rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding: 4.5rem 0 1rem;
    background: var(--paper);
    color: var(--ink);
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  h1 {
    font-size: 1.35rem;
  }

  h2 {
    padding-bottom: 0.25rem;
    border-bottom: 0.2rem solid var(--gold);
    font-size: 1.25rem;
  }

  h2:focus-visible {
    outline: 3px solid var(--ink-soft);
    border-radius: 0.2rem;
    outline-offset: 0.2rem;
  }

  h3 {
    margin: 0.3rem 0 0.15rem;
    font-size: 1.1rem;
  }

  .part,
  .rest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.55rem;
  }

  .rest {
    gap: 1.1rem;
  }

  .prompt {
    min-height: 1.5rem;
    font-size: 1.1rem;
  }

  .mine {
    font-weight: 900;
  }

  summary {
    align-content: center;
    min-height: 2.75rem;
    font-weight: 800;
    cursor: pointer;
  }

  section :global([aria-disabled="true"]) {
    border-style: dashed;
    box-shadow: none;
    cursor: default;
  }

  /* The board stays in sight, as a picture, only where it has all the room that it needs. */
  :global(body:has(.in-words) .play) {
    display: none;
  }

  @media (min-width: 48rem) and (max-width: 89.9rem) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding-inline: max(1.5rem, 50% - 34rem);
    }
  }

  @media (min-width: 90rem) {
    section {
      right: auto;
      width: 27rem;
      box-shadow: var(--lift);
    }

    :global(body:has(.in-words) .play.play) {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      margin-left: 27rem;
      cursor: pointer;
    }

    :global(body:has(.in-words) .play > aside) {
      display: none;
    }
  }
</style>
