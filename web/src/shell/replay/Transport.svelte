<!-- The scrubber and its buttons. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { preferences } from "../preferences.svelte";
  import { t } from "../words.svelte";
  import { type Screening, SPEEDS, transport } from "./screening.svelte";
  import Through from "./Through.svelte";

  let { screening, several, onchoose }: { screening: Screening; several: boolean; onchoose(): void } = $props();

  const MOST_TICKS = 80;

  const { step, last, marks, narrator } = $derived(screening);
  const share = (at: number) => (last ? at / last : 1);
  const ticks = $derived.by(() => {
    const kept = marks.length > MOST_TICKS && marks[0].major ? marks.filter(({ major }) => major) : marks;
    return kept.filter((_, place) => place % Math.ceil(kept.length / MOST_TICKS) === 0);
  });
  const round = $derived.by(() => {
    const passed = marks.filter((mark) => mark.step <= step);
    const named = new Set([passed.findLast(({ major }) => major), passed.at(-1)]);
    return [...named].flatMap((mark) => (mark ? [narrator.say(mark).replace(/\.$/, "")] : [])).join(" · ");
  });
  const count = $derived(t("replay-step", { step, last }));
  const latest = $derived(screening.log.findLast((event) => !["hidden", "heading"].includes(narrator.game.logStyle?.(event) ?? "")));
  const speed = $derived(`${transport.speed.toLocaleString(preferences.language)}×`);

  const byHand = (act: () => void) => () => {
    transport.playing = false;
    act();
  };
</script>

<section aria-label={t("replay")}>
  <div class="timeline">
    <p class="caption">
      <b class="clipped">{#if several}{t("replay-match", { match: screening.match })}{round && " · "}{/if}{round}</b>
      <span class="count" aria-hidden="true">{step} / {last}</span>
    </p>
    <div class="track" style:--at={share(step)}>
      {#each ticks as mark}<i class={{ major: mark.major, passed: mark.step <= step }} style:--at={share(mark.step)}></i>{/each}
      <input
        type="range"
        max={last}
        value={step}
        aria-label={t("replay-scrubber")}
        aria-valuetext={[count, round].filter(Boolean).join(", ")}
        oninput={({ currentTarget }) => byHand(() => screening.jump(currentTarget.valueAsNumber))()}
      />
    </div>
  </div>

  <button class="through" aria-haspopup="dialog" onclick={onchoose}>
    <span class="unseen">{t("replay-programme")}</span>
    <Through viewpoint={screening.viewpoint} seats={screening.outline.seats} />
    <span class="more"><Icon name="back" /></span>
  </button>
  <div class="buttons">
    {@render key("first", "replay-first", step === 0, () => screening.jump(0))}
    {@render key("back", "replay-previous", step === 0, () => screening.jump(step - 1))}
    <button class="play" aria-label={t(transport.playing ? "replay-pause" : "replay-play")} onclick={() => screening.togglePlaying()}>
      <Icon name={transport.playing ? "pause" : "play"} />
    </button>
    {@render key("forward", "replay-next", step === last, () => screening.forward())}
    {@render key("last", "replay-last", step === last, () => screening.jump(last))}
  </div>
  <button
    class="speed"
    aria-label={t("replay-speed", { speed })}
    title={t("replay-speed", { speed })}
    onclick={() => (transport.speed = SPEEDS[(SPEEDS.indexOf(transport.speed) + 1) % SPEEDS.length])}
  >
    {speed}
  </button>
  <p class="unseen" aria-live={transport.playing ? "off" : "polite"}>{latest?.step === step ? narrator.say(latest) : ""}</p>
</section>

{#snippet key(name: "first" | "back" | "forward" | "last", label: string, idle: boolean, act: () => void)}
  <button class={name} aria-label={t(label)} title={t(label)} aria-disabled={idle} onclick={byHand(act)}><Icon {name} /></button>
{/snippet}

<style>
  section {
    --thumb: 21px;
    display: grid;
    grid-template:
      "timeline timeline timeline" auto
      "through buttons speed" auto / minmax(44px, 1fr) auto minmax(44px, 1fr);
    align-items: center;
    gap: 0 0.3rem;
    padding: 0.25rem 0.6rem max(0.35rem, env(safe-area-inset-bottom));
    border-top: 2px solid var(--gold-dark);
    background: var(--night);
    color: var(--on-dark);
  }

  .timeline {
    grid-area: timeline;
    min-width: 0;
  }

  .caption {
    display: flex;
    justify-content: space-between;
    gap: 0.75rem;
    margin-bottom: -10px;
    font-size: 0.85rem;
  }

  b {
    color: var(--gold);
    font-weight: 800;
  }

  .count {
    flex: none;
    color: var(--on-dark-soft);
    font-variant-numeric: tabular-nums;
  }

  .track {
    position: relative;
    height: 44px;
    margin-bottom: -4px;
  }

  .track::before,
  i {
    position: absolute;
    top: 50%;
  }

  .track::before {
    inset-inline: calc(var(--thumb) / 2);
    height: 5px;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--gold) calc(var(--at) * 100%), var(--plum-light) 0);
    content: "";
    translate: 0 -50%;
  }

  i {
    left: calc(var(--thumb) / 2 + var(--at) * (100% - var(--thumb)));
    width: 1.5px;
    height: 11px;
    border-radius: 1px;
    background: var(--on-dark-soft);
    translate: -50% -50%;
  }

  .major {
    width: 3px;
    height: 18px;
  }

  .passed {
    background: var(--gold);
  }

  input {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 0.5rem;
    outline-offset: -8px;
    background: none;
    cursor: pointer;
    appearance: none;
    touch-action: none;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 3px solid var(--night);
    border-radius: 50%;
    background: var(--on-dark);
    box-shadow: 0 0 0 2px var(--gold);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 3px solid var(--night);
    border-radius: 50%;
    background: var(--on-dark);
    box-shadow: 0 0 0 2px var(--gold);
  }

  /* Five of these share a phone's width, so they keep a thumb's size when the text grows. */
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    border-radius: 22px;
  }

  @media (hover: hover) {
    button:hover:not(.play, [aria-disabled="true"]) {
      color: var(--gold);
    }
  }

  [aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    font-size: 19px;
  }

  .first,
  .last {
    display: none;
  }

  .play {
    width: 56px;
    background: linear-gradient(#ffd25e, var(--gold));
    color: var(--night);
  }

  .through,
  .speed {
    background: var(--plum);
    box-shadow: inset 0 0 0 1.5px var(--plum-light);
    font-size: 0.875rem;
    font-weight: 800;
  }

  .through {
    grid-area: through;
    justify-self: start;
    gap: 0.3rem;
    max-width: 100%;
    padding: 0 9px;
  }

  .more {
    display: none;
    rotate: 90deg;
  }

  .speed {
    grid-area: speed;
    justify-self: end;
    padding: 0 12px;
  }

  @media (min-width: 40rem) {
    section {
      grid-template: "buttons timeline speed through" auto / auto minmax(0, 1fr) auto fit-content(14rem);
      gap: 0.6rem;
      padding-inline: 0.75rem;
    }

    .first,
    .last,
    .more {
      display: flex;
    }
  }

  @media (max-width: 19rem) {
    section {
      grid-template: "timeline timeline" auto "through through" auto "buttons speed" auto / 1fr auto;
      row-gap: 4px;
    }
  }
</style>
