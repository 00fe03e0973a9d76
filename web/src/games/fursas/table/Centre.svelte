<!-- The middle of the table, where the latest roll lands. -->
<script lang="ts">
  import { tempo } from "../../../shell/preferences.svelte";
  import { listed, t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import Die from "./Die.svelte";
  import Primer from "./Primer.svelte";
  import Sum from "./Sum.svelte";
  import Verdict from "./Verdict.svelte";

  const desk = getDesk();
  const roll = $derived(desk.view.rolls.at(-1));
  const thrown = $derived(roll && `${roll.id} ${roll.faces}`);
  const rollers = $derived(desk.view.pending.map((test) => desk.roller(test)));
  /** On a phone, whether the seats and the hand leave room for a large die. */
  const tall = $derived(desk.view.people.length <= 6 && !desk.pendingOf(desk.seat));
  const priming = $derived(!roll && !rollers.length && desk.view.evening === 1 && !desk.view.effects.length && desk.view.people.length <= 4);

  const atRest = $derived.by(() => {
    if (desk.pendingOf(desk.seat)) return t("you-are-about-to-roll");
    return rollers.length ? t("about-to-roll", { names: listed(rollers), count: rollers.length }) : t("no-roll-yet");
  });
</script>

<section class={{ tall, priming }} data-spot="centre" style:--pace={tempo()} aria-label={t("latest-roll")}>
  {#if roll}
    {#key thrown}
      <div class="dice">
        {#each roll.faces as face, index}
          <span><Die {face} role={index === 0 ? "first" : roll.die! > face ? "up" : "down"} /></span>
        {:else}
          <img src={art(roll.exploits ? "exploit" : "die")} alt="" />
        {/each}
      </div>
      <div class="reading">
        <button onclick={() => desk.open({ is: "roll", roll })}>
          {#if roll.private}<img src={art("screen")} alt={t("behind-screen")} />{/if}
          <span class="clipped"><bdi>{desk.roller(roll)}</bdi> · <bdi>{desk.title(roll)}</bdi></span>
        </button>
        <Sum {roll} />
        <Verdict {roll} />
      </div>
    {/key}
  {:else}
    <div class="dice"><img src={art("die")} alt="" /></div>
    <p class="quiet">{atRest}</p>
    {#if priming}<div class="primer"><Primer /></div>{/if}
  {/if}
</section>

<style>
  section {
    --die: 3.1rem;
    --total: #ffd25e;
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    min-height: 6.6rem;
    padding: 0.3rem 0.5rem;
    border: 2px dashed #f2b63255;
    border-radius: 1.4rem;
    background: #0a303a66;
    font-size: 0.95rem;
  }

  .dice {
    display: flex;
    flex: none;
    filter: drop-shadow(0 5px 3px #0007);
  }

  .dice img {
    width: var(--die);
  }

  .dice span {
    animation: tumble calc(0.55s * var(--pace)) cubic-bezier(0.2, 0.7, 0.3, 1) backwards;
  }

  .dice span + span {
    margin: 0.8rem 0 0 -0.7rem;
    rotate: 10deg;
    animation-delay: calc(0.2s * var(--pace));
  }

  .reading {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    min-width: 0;
    animation: appear calc(0.35s * var(--pace)) calc(0.2s * var(--pace)) backwards;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    font: 800 1.15em/1.25 var(--display);
  }

  /* A tap anywhere on the roll opens it. */
  button::after {
    position: absolute;
    inset: 0;
    content: "";
  }

  button img {
    width: 1.3em;
  }

  .quiet {
    max-width: 14em;
    color: #cfe6e6;
  }

  /* A wide screen has it beside the table, and a low one has no room. */
  .primer {
    display: none;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes tumble {
    from {
      opacity: 0;
      rotate: -520deg;
      scale: 1.5;
      translate: -3rem 5rem;
    }
  }

  @media (max-width: 61.99rem) and (min-height: 50rem) {
    .tall {
      --die: 4.6rem;
      flex-direction: column;
      gap: 0.2rem;
      font-size: 1.05rem;
      text-align: center;
    }

    .tall .reading {
      width: 100%;
    }

    .priming .dice {
      display: none;
    }

    .priming .quiet {
      max-width: 18em;
      font: 800 1.15rem/1.15 var(--display);
    }

    .primer {
      display: block;
      max-width: 26rem;
      padding: 0.5rem 0.3rem 0.3rem;
    }
  }

  @media (min-width: 62rem) {
    section {
      --die: clamp(5rem, 13vh, 8rem);
      gap: 1.6rem;
      padding: 0.6rem 1rem;
      font-size: clamp(1rem, 2.5vh, 1.4rem);
    }

    .reading {
      gap: 0.4em;
    }
  }

  @media (max-width: 19rem) {
    section {
      flex-direction: column;
    }
  }
</style>
