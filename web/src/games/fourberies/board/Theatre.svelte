<!-- The King and his needle, the managers on the stage, and how far the season has gone. -->
<script lang="ts">
  import { SHAPES } from "../../../parts/Emblem.svelte";
  import { seatColour } from "../../../parts/seatColours";
  import { t } from "../../../shell/words.svelte";
  import Manager from "../art/Manager.svelte";
  import { art, needleName } from "../cards";
  import { getInspect } from "../inspection";
  import { moodOf, type View } from "../view";
  import Dial from "./Dial.svelte";

  let { view }: { view: View } = $props();

  const inspect = getInspect();
  const mood = $derived(moodOf(view.needle));
  const managers = $derived(view.troupes.flatMap((troupe, seat) => Array.from({ length: troupe.on_stage }, (_, n) => ({ seat, n }))));
</script>

<button
  data-needle={view.needle}
  onclick={() => inspect({ king: true })}
>
  <span class="unseen">{t("theatre-summary", { needle: needleName(view.needle), managers: managers.length })}</span>
  <svg viewBox="0 0 320 130" aria-hidden="true">
    <image href={art("stage-tragedy")} width="320" height="130" />
    <image class="daylight" href={art("stage-comedy")} width="320" height="130" opacity={mood === "comedy" ? 1 : 0} />
    {#key mood}
      <image class="king" href={art(`king-${mood}`)} x="52" y="30" width="76" height="76" data-spot="king" />
    {/key}
    <g transform="translate(200 103)"><Dial needle={view.needle} length={view.pack.needle} /></g>
  </svg>
  <span class="managers" data-spot="stage">
    {#each managers as { seat, n } (`${seat}/${n}`)}
      <span style:color={seatColour(seat)}>
        <Manager />
        <svg viewBox="0 0 40 40" aria-hidden="true"><path d={SHAPES[seat]} transform="translate(19 28) scale(.5)" fill="#fff" /></svg>
      </span>
    {/each}
  </span>
  <span class="tag when"><small>{t("season", { season: view.season })}</small>{t("round", { round: view.round, rounds: view.rounds })}</span>
  <span class="tag deck" data-spot="deck" title={t("deck-left", { cards: view.deck })}>
    <img src={art("card-back")} alt="" class={{ gone: !view.deck }} />{view.deck}
  </span>
</button>
<p class={mood}>{t("king-wants", { mood })}</p>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    overflow: hidden;
    container-type: inline-size;
    outline-offset: -3px;
  }

  /* A phone has no height to spare for the valance. */
  button > svg {
    width: 100%;
    margin: -9cqw 0 -4cqw;
  }

  .daylight {
    transition: opacity 0.9s;
  }

  .king {
    transform-box: fill-box;
    transform-origin: bottom;
    animation: pop 0.5s cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  .managers {
    position: absolute;
    inset: auto 14cqw 0;
    display: flex;
    align-items: end;
  }

  .managers span {
    display: grid;
    flex: 0 1 9cqw;
    margin-right: -1.5cqw;
    animation: pop 0.5s;
  }

  .managers :global(svg) {
    grid-area: 1 / 1;
    width: 100%;
  }

  .tag {
    position: absolute;
    top: 2cqw;
    display: grid;
    justify-items: center;
    padding: 0.8cqw 1.2cqw;
    border: 1px solid var(--gold);
    border-radius: 2cqw;
    background: #2b1a2ee6;
    font-size: 3.5cqw;
    font-weight: 900;
    line-height: 1.15;
  }

  small {
    color: var(--gold);
    font-size: 3cqw;
  }

  .when {
    left: 1.2cqw;
  }

  .deck {
    right: 1.5cqw;
    padding-top: 1.4cqw;
  }

  .deck img {
    width: 7cqw;
    border-radius: 2px;
  }

  .gone {
    opacity: 0.25;
  }

  p {
    font: 800 0.95rem/1.3 var(--display);
    text-align: center;
    transition: background 0.9s, color 0.9s;
  }

  .comedy {
    background: var(--gold);
    color: var(--ink);
  }

  .tragedy {
    background: #463794;
    color: #fff;
  }

  @media (min-width: 62rem) {
    button > svg {
      margin: 0;
    }

    .tag {
      top: 7cqw;
    }

    p {
      font-size: 1.15rem;
      line-height: 1.5;
    }
  }
</style>
