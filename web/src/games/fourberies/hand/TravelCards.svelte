<!-- The hand of eight travel cards. The keys 1 to 8 pick one too. -->
<script lang="ts">
  import { tick } from "svelte";
  import { seatColour } from "../../../parts/seatColours";
  import { digitOf, isShortcut } from "../../../parts/shortcuts";
  import { t } from "../../../shell/words.svelte";
  import Ship from "../board/Ship.svelte";
  import { art, cityName } from "../cards";
  import { getInspect } from "../inspection";
  import type { Picking } from "../picking.svelte";
  import { CITIES, type Game } from "../view";

  let { game, seat, picking }: { game: Game; seat: number; picking: Picking } = $props();

  const inspect = getInspect();

  async function onkeydown(event: KeyboardEvent) {
    const city = digitOf(event);
    if (!isShortcut(event) || !city || !picking.allows(city)) return;
    picking.toggle(city);
    await tick();
    document.querySelector<HTMLElement>("[data-confirm]")?.focus();
  }
</script>

<svelte:window {onkeydown} />

<ol aria-label={t("your-travel-cards")} style:--colour={seatColour(seat)}>
  {#each CITIES as city (city)}
    {const spent = $derived(game.view.troupes[seat].spent.includes(city))}
    {const open = $derived(picking.allows(city))}
    {const picked = $derived(picking.cities.includes(city))}
    <li>
      <button
        class={{ spent: spent && !open, picked, closed: picking.needed && !open }}
        data-travel={city}
        aria-label={t(spent ? "travel-card-spent" : "travel-card", { number: city, city: cityName(game.view, city) })}
        aria-pressed={open ? picked : undefined}
        onclick={() => (open ? picking.toggle(city) : inspect({ city }))}
      >
        {#if spent && !open}
          <span class="away"><Ship {seat} /></span>
        {:else}
          <img src={art(`city-${city}`)} alt="" />
        {/if}
        <b>{city}</b>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 4.6rem));
    justify-content: center;
    gap: clamp(0.1rem, 1.2vw - 0.2rem, 0.6rem);
    padding-top: 0.3rem;
  }

  button {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    aspect-ratio: 4 / 5;
    overflow: hidden;
    border: 2px solid var(--outline);
    border-radius: 0.45rem;
    background: var(--colour);
    box-shadow: 0 2px 3px #0005;
    color: #fff;
    transition: translate 0.15s, box-shadow 0.15s, opacity 0.2s;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  b {
    font-size: 0.95em;
    font-weight: 1000;
    line-height: 1.15;
    text-shadow: 0 1px 1px #0009;
  }

  .picked {
    translate: 0 -0.35rem;
    box-shadow: 0 0 0 3px #f2b632, 0 4px 8px #0006;
  }

  .closed {
    opacity: 0.45;
  }

  .spent {
    border: 2px dashed #2b1a2e66;
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    opacity: 1;
  }

  .spent b {
    text-shadow: none;
  }

  .away {
    place-self: center;
    width: 62%;
    opacity: 0.4;
  }

  @media (max-width: 19rem) {
    ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
