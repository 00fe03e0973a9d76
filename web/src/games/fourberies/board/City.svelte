<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { art, cityName } from "../cards";
  import { getInspect } from "../inspection";
  import type { Picking } from "../picking.svelte";
  import type { Game } from "../view";
  import CardButton from "./CardButton.svelte";
  import Ship from "./Ship.svelte";

  let { game, city, picking }: { game: Game; city: number; picking: Picking } = $props();

  const inspect = getInspect();
  const view = $derived(game.view);
  const cards = $derived(view.cities[city - 1]);
  const open = $derived(picking.allows(city));
  const picked = $derived(picking.cities.includes(city));

  const fleets = $derived([
    ...view.troupes.map(({ spent, voyage }, seat) => ({ seat, spent, voyage, friendly: false })),
    ...view.friends.map(({ spent, voyage }, seat) => ({ seat, spent, voyage: [voyage], friendly: true })),
  ]);
  const arrivals = $derived(view.phase === "resolution" ? fleets.filter((fleet) => fleet.voyage.includes(city)) : []);
  const moored = $derived(fleets.filter((fleet) => fleet.spent.includes(city) && !arrivals.includes(fleet)));
  const visitors = $derived(game.names(moored.flatMap(({ seat, friendly }) => (friendly ? [] : seat))));
</script>

<li
  class={{ open, picked, dimmed: (picking.needed && !open) || (view.resolving && view.resolving !== city), resolving: view.resolving === city }}
  data-city={city}
>
  <button
    class="port"
    data-spot="port-{city}"
    aria-label="{city}. {cityName(view, city)}{visitors && `. ${t('visited-by', { names: visitors })}`}"
    aria-pressed={open ? picked : undefined}
    onclick={() => (open ? picking.toggle(city) : inspect({ city }))}
  >
    <img class="landscape" src={art(`city-${city}`)} alt="" />
    <span class="number">{city}</span>
    <span class="moored">
      {#each moored as { seat, friendly } (`${seat}${friendly}`)}<span><Ship {seat} {friendly} /></span>{/each}
    </span>
    <span class="arrivals">
      {#each arrivals as { seat, friendly } (`${seat}${friendly}`)}<span><Ship {seat} {friendly} /></span>{/each}
      {#if picked && game.seat !== null && picking.acrobat !== "magpie"}<span><Ship seat={game.seat} /></span>{/if}
      {#if view.you?.friend === city && game.seat !== null}<span><Ship seat={game.seat} friendly /></span>{/if}
    </span>
    {#if view.ox?.city === city}
      <img class="guard" src={art("ox")} alt="" />
    {:else if picked && picking.acrobat === "magpie"}
      <img class="guard" src={art("magpie")} alt="" />
    {/if}
    <span class="name clipped">{cityName(view, city)}</span>
  </button>

  <div class="quay" data-spot="quay-{city}" data-cards={Math.min(cards.length, 7)}>
    <!-- In the order in which a visitor takes them: the last laid comes first. -->
    {#each cards.map((card, place) => ({ card, key: `${place}${card}` })).reverse() as { card, key } (key)}
      <CardButton {card} {view} />
    {/each}
    {#if view.clash === city}<img class="clash" src={art("clash")} alt="" />{/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-rows: auto 1fr;
    border-radius: 0.55rem;
    background: repeating-linear-gradient(#a9784c 0 1.05rem, #8f6039 1.05rem 1.15rem);
    box-shadow: 0 0 0 1.5px var(--ink);
    container-type: inline-size;
    transition: box-shadow 0.2s, filter 0.3s, scale 0.3s;
  }

  .open {
    box-shadow: 0 0 0 2px #fff3c9;
  }

  .dimmed {
    filter: brightness(0.68) saturate(0.75);
  }

  .picked,
  .resolving {
    z-index: 2;
    box-shadow: 0 0 0 3px var(--gold), 0 0 14px 4px #f2b632bb;
    filter: none;
  }

  .resolving {
    scale: 1.04;
  }

  /* Where the screen is short, the board sets `--tile`, the height that a city may take. */
  .port,
  .quay {
    --view: min(54cqw, var(--tile, 100vh) * 0.34);
    --quay: min(94cqw, var(--tile, 100vh) * 0.66 - 1.5rem);
  }

  .port {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
    border-radius: 0.55rem 0.55rem 0 0;
  }

  .landscape {
    width: 100%;
    height: var(--view);
    object-fit: cover;
  }

  .number {
    position: absolute;
    top: 0;
    left: 0;
    width: 1.5em;
    border-bottom-right-radius: 0.6em;
    background: var(--ink);
    color: var(--paper);
    font-size: clamp(0.8rem, 11cqw, 1.2rem);
    font-weight: 900;
  }

  .name {
    padding: 0 2px;
    border-block: 1.5px solid var(--ink);
    background: var(--paper);
    color: var(--ink);
    font: 800 clamp(0.78rem, 10.5cqw, 1.15rem) / 1.2 var(--display);
  }

  .picked .name {
    background: var(--gold);
  }

  .moored,
  .arrivals {
    position: absolute;
    inset: 0 1cqw auto;
    display: flex;
    align-items: end;
    height: var(--view);
  }

  .moored span {
    flex: 0 1 clamp(19px, 17cqw, 30px);
    animation: pop 0.3s;
  }

  .arrivals {
    justify-content: center;
    padding-bottom: 5cqw;
  }

  .arrivals span {
    flex: 0 1 min(var(--view) * 0.8, 70px);
    filter: drop-shadow(0 2px 2px #0008);
    animation: pop 0.4s, bob 2.2s ease-in-out infinite;
  }

  .guard {
    position: absolute;
    top: calc(var(--view) * 0.25);
    right: 0;
    width: calc(var(--view) * 0.75);
    animation: pop 0.4s;
  }

  .quay {
    --card: min(37.5cqw, max(3.75rem, 34cqw));
    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 1cqw 2cqw;
    min-height: var(--quay);
    padding: 1cqw;
  }

  /* Where cards are too small to bear a name, a second row lies over the foot of the first. */
  @container (max-width: 9.5rem) {
    .quay:is([data-cards="3"], [data-cards="4"]) > :global(button:nth-of-type(n + 3)) {
      position: relative;
      margin-top: -11cqw;
    }
  }

  .quay[data-cards="1"] {
    --card: min(64cqw, 6.5rem, var(--quay) * 0.7);
  }

  .quay[data-cards="2"] {
    --card: min(47cqw, var(--quay) * 0.7);
  }

  .quay:is([data-cards="5"], [data-cards="6"]) {
    --card: 31cqw;
  }

  .quay[data-cards="7"] {
    --card: max(24px, 22.5cqw);
  }

  /* With no room for two rows, cards close up in one. */
  @media (orientation: landscape) and (max-height: 50rem) {
    .quay[data-cards="3"] {
      --card: 30cqw;
    }

    .quay:is([data-cards="4"], [data-cards="5"], [data-cards="6"]) {
      --card: 22.5cqw;
    }

    .quay[data-cards] > :global(button:nth-of-type(n)) {
      margin-top: 0;
    }
  }

  .clash {
    position: absolute;
    inset: 0;
    width: 55cqw;
    margin: auto auto 0;
    filter: drop-shadow(0 0 6px #fff);
    animation: pop 0.3s, shake 0.16s 5 0.3s;
  }

  @keyframes bob {
    50% {
      rotate: 5deg;
      translate: 0 -4%;
    }
  }

  @keyframes shake {
    50% {
      rotate: 12deg;
    }
  }
</style>
