<!-- The next steps that no tap on the table stands for. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import type { Move } from "../../shell/types";
  import { t } from "../../shell/words.svelte";
  import { ends, isScalar } from "../data";
  import Card from "../generic/Card.svelte";
  import { faceOf, type Reading, spoken } from "../generic/faces";
  import { isId, verb } from "../naming";
  import Amount from "./Amount.svelte";
  import type { Chooser } from "./chooser.svelte";
  import { after, type Step } from "./steps";

  let { chooser, reading }: { chooser: Chooser; reading: Reading } = $props();

  /** More numbers than this are chosen on a slider. */
  const MOST_CHIPS = 12;
  /** A type with so few moves gives each a button, which saves a step. */
  const MOST_WHOLE = 4;
  /** So few words are dealt as cards. */
  const MOST_CARDS = 8;

  const { naming, drawings } = $derived(reading);
  const offered = $derived(chooser.next.filter(({ target }) => !target));
  const isCard = ({ argument, value }: Step) => isScalar(value) && (ends(argument, "card", "cards") || naming.catalogue.has(value as string));
  const isSeat = ({ argument, value }: Step) => ends(argument, "seat", "seats") && naming.isSeat(value);
  const isWord = ({ role, value }: Step) => role === "argument" && typeof value === "string" && isId(value);
  const isNumber = (step: Step) => typeof step.value === "number" && !isCard(step) && !isSeat(step);
  const amounts = $derived(offered.filter((step) => isNumber(step) && step.argument === offered.find(isNumber)!.argument));
  const sliding = $derived(amounts.length > MOST_CHIPS);
  const end = $derived(offered.find(({ role }) => role === "end"));

  /** The moves of a type, if they are few, and simple enough for their buttons to say all. */
  function wholeMoves(type: Step): { move: Move; label: string }[] {
    const paths = after(chooser.paths, type.key);
    const simple = paths.every(({ stages }) => stages.flat().length <= 1 && !stages[0]?.[0].target);
    if (!simple || paths.length > MOST_WHOLE) return [];
    return paths.map(({ move, stages }) => ({
      move,
      label: [verb(move.type), ...stages.flat().map(({ value, argument }) => naming.plain(value, argument))].join(" · "),
    }));
  }
</script>

{#if sliding}{#key chooser.taken}<Amount steps={amounts} action={verb(chooser.paths[0].move.type)} onchoose={(step) => chooser.press(step)} />{/key}{/if}
{#if offered.length > (sliding ? amounts.length : 0) || chooser.whole}
  <div class="offers" style:--offered={offered.length}>
    {#each offered as step (step.key)}
      {#if step.role === "type"}
        {const primary = $derived(offered.length === 1 && (chooser.begun || chooser.next.length === 1))}
        {#each wholeMoves(step) as { move, label }}
          <button class={["button", { primary }]} onclick={() => chooser.play(move)}>{label}</button>
        {:else}
          <button class={["button", { primary }]} onclick={() => chooser.press(step)}>{verb(String(step.value))}…</button>
        {/each}
      {:else if isCard(step) || (isWord(step) && offered.length <= MOST_CARDS)}
        {const face = $derived(faceOf(step.value, reading))}
        <button class="card" aria-label={spoken(face)} onclick={() => chooser.press(step)}><Card {face} /></button>
      {:else if isNumber(step)}
        {#if !sliding || !amounts.includes(step)}
          <button class="button primary chip" onclick={() => chooser.press(step)}>{naming.plain(step.value)}</button>
        {/if}
      {:else if step.role === "argument"}
        <button class="button" onclick={() => chooser.press(step)}>
          {#if isSeat(step)}
            <Emblem seat={Number(step.value)} />
          {:else if isWord(step)}
            <img src={drawings.of(String(step.value)).picture} alt="" />
          {/if}
          {naming.plain(step.value, step.argument)}
        </button>
      {/if}
    {/each}
    {#if end || chooser.whole}
      <button class="button primary" onclick={() => (end ? chooser.press(end) : chooser.play(chooser.whole!))}>{t("words-confirm")}</button>
    {/if}
  </div>
{/if}

<style>
  .offers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    max-height: 28dvh;
    padding: 0.5rem 0.3rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }

  .chip {
    min-width: 3rem;
    min-height: 3rem;
    padding: 0 0.5rem;
    border-radius: 1.5rem;
    outline: 2px dashed #2b1a2e55;
    outline-offset: -7px;
    font-size: 1.2rem;
    font-weight: 900;
  }

  .chip:focus-visible {
    outline: 3px solid #3aa0ff;
    outline-offset: 2px;
  }

  .card {
    --card: clamp(4rem, 20rem / var(--offered), 5.5rem);
    border-radius: calc(var(--card) / 10);
    transition: translate 0.15s;
  }

  .card:enabled {
    box-shadow: 0 0 0 3px #f2b632, 0 0 0.5rem 2px #f2b632aa;
  }

  @media (hover: hover) {
    .card:enabled:hover {
      translate: 0 -0.2rem;
    }
  }

  img {
    width: 1.8rem;
    height: 1.8rem;
    margin-inline-start: -0.4rem;
    object-fit: contain;
  }
</style>
