<!-- A seat's place at the table. -->
<script lang="ts">
  import BotMark from "../../parts/BotMark.svelte";
  import Countdown from "../../parts/Countdown.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { seatColour } from "../../parts/seatColours";
  import Tally from "../../parts/Tally.svelte";
  import type { Session } from "../../shell/session/session.svelte";
  import { t } from "../../shell/words.svelte";
  import { targetKey } from "../moves/targets";
  import { fieldName, figure } from "../naming";
  import { getDesk } from "./desk";
  import type { Mat } from "./layout";
  import { isEmpty } from "./pieces";
  import Pieces from "./Pieces.svelte";
  import Tap from "./Tap.svelte";

  /** A `narrow` mat shares its row with others, even on a phone. */
  let { session, mat, narrow = false }: { session: Session; mat: Mat; narrow?: boolean } = $props();

  const desk = getDesk();
  const { seat, score } = $derived(mat);
  const sitter = $derived(session.seats[seat]);
  const target = $derived(targetKey("seat", seat));
  const waited = $derived(session.waiting.includes(seat));
  const clock = $derived(waited && seat !== session.seat ? session.clockEnds(seat) : null);
  // An empty row of cards would take the room of a full one.
  const pieces = $derived(mat.pieces.filter((piece) => !isEmpty(piece)));
</script>

<section
  class={["mat", { waited, narrow, bare: !pieces.length, own: seat === session.seat, acting: session.beat?.event.args.seat === seat }]}
  style:--seat={seatColour(seat)}
  aria-label={session.name(seat)}
  data-mat={seat}
>
  <header>
    <Emblem {seat} size="1.9em" />
    <h2><bdi class="clipped">{session.name(seat)}</bdi></h2>
    {#if sitter?.bot}
      <BotMark level={sitter.bot} size="0.85em" />
    {:else if seat === session.seat || !sitter?.online}
      <small>{t(seat === session.seat ? "you" : "away")}</small>
    {/if}
    {#if score !== undefined}
      <b class="score" title={fieldName("score")}>
        <span class="unseen">{fieldName("score")}</span>
        {#if Number.isInteger(score)}<Tally value={score} />{:else}{figure(score)}{/if}
      </b>
    {/if}
  </header>
  {#if waited && seat !== session.seat}<p class="turn"><span>{t("board-to-play")}</span>{#if clock}<Countdown ends={clock} />{/if}</p>{/if}
  {#if pieces.length}<div class="things"><Pieces {pieces} small /></div>{/if}
  {#if desk.chooser?.standing(target)}<span class="whole"><Tap {target} label={session.name(seat)} /></span>{/if}
</section>

<style>
  .mat {
    --card: 1.7rem;
    --pile: var(--card);
    --nested: var(--card);
    --die: 1.7rem;
    --chip: 1.7rem;
    --grid-width: 8.5rem;
    --grid-height: 9rem;
    --least-square: 0.6rem;
    --justify: start;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 0.25rem 0.5rem;
    min-width: 0;
    min-height: 2.9rem;
    padding: 0.3rem 0.45rem 0.35rem;
    border: 2px solid color-mix(in srgb, var(--seat) 70%, var(--outline));
    border-radius: 0.8rem;
    outline: 1px dashed #ffffff2b;
    outline-offset: -5px;
    background: color-mix(in srgb, var(--seat) 24%, #1d1220);
    box-shadow: 0 2px 0 #0005, 0 4px 10px #0005;
    font-size: 0.82rem;
    transition: box-shadow 0.25s, border-color 0.25s;
  }

  .bare {
    align-content: center;
  }

  .own {
    --card: 2.1rem;
  }

  /* What may be tapped is large enough for a thumb. */
  .mat :global(:is(.cards, .dice, .frame):has([data-tap])) {
    --card: 3.2rem;
    --die: 2.8rem;
    --least-square: 1.5rem;
    z-index: 1;
  }

  .waited {
    border-color: var(--gold);
  }

  .acting {
    border-color: var(--on-dark);
    box-shadow: 0 0 1rem var(--seat);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.1em 0.3em;
    width: 100%;
  }

  .things {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.6rem;
    min-width: 0;
  }

  h2 {
    display: flex;
    min-width: 0;
    font-size: 1.25em;
    line-height: 1.25;
  }

  small {
    flex: none;
    color: var(--on-dark-soft);
    font-size: 0.9em;
  }

  .score {
    flex: none;
    min-width: 1.6em;
    max-width: 60%;
    margin-inline-start: auto;
    padding: 0 0.3em;
    border: 2px solid var(--outline);
    border-radius: 1em;
    background: #ffd25e;
    box-shadow: inset 0 -2px 0 #d6951c;
    color: var(--outline);
    font-size: 1.35em;
    font-weight: 900;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .score :global(b) {
    white-space: nowrap;
  }

  .turn {
    position: absolute;
    top: -0.85em;
    left: 3em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 0.85em;
    line-height: 1.25;
  }

  .turn span {
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--outline);
    font-weight: 900;
    animation: pop 0.3s;
  }

  .whole {
    --round: 0.8rem;
    position: absolute;
    inset: -2px;
    display: grid;
  }

  @media (min-width: 48rem) {
    .mat {
      --card: 2.3rem;
      --die: 2.1rem;
      --grid-width: 12rem;
      --grid-height: 12rem;
      padding: 0.5rem 0.7rem 0.6rem;
      font-size: 0.95rem;
    }

    .own {
      --card: 3.1rem;
    }
  }

  /* Where height is short, a mat is a strip: the player, then their things. */
  @media (19rem < width < 48rem) {
    .mat:not(.bare, .narrow) {
      align-content: center;
    }

    .mat:is(.narrow, :not(.bare)) header {
      flex-wrap: wrap;
      width: 5.7rem;
    }

    .mat.narrow {
      align-content: start;
    }

    .mat.narrow header {
      width: 100%;
    }

    .mat:is(.narrow, :not(.bare)) h2 {
      width: calc(100% - 2em);
      font-size: 1.15em;
    }

    .mat:is(.narrow, :not(.bare)) .score {
      order: 1;
      margin: 0;
      font-size: 1.2em;
    }

    .mat:is(.narrow, :not(.bare)) header > :global(:is(small, [data-bot])) {
      order: 2;
    }

    .turn {
      left: 0.7em;
    }
  }

  @media (min-width: 48rem) {
    :global(.table:not(.abreast)) .own:not(.bare) header {
      width: auto;
      max-width: 14rem;
      margin-inline-end: 0.8rem;
    }
  }

  @media (max-width: 19rem) {
    header {
      flex-wrap: wrap;
    }
  }
</style>
