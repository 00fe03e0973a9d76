<!-- The houses that a seat may speak for. Anyone can leaf through them. -->
<script lang="ts">
  import { local, t } from "../../../shell/words.svelte";
  import Prose from "../card/Prose.svelte";
  import type { Desk } from "../desk.svelte";
  import { art, CREST_COLOURS } from "../drawings";
  import type { Game } from "../staging";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const view = $derived(game.view);
  const banners = $derived([...view.banners, ...view.houses.flatMap(({ banner }) => banner ?? [])].sort((a, b) => a.number - b.number));
  const holder = (id: string) => view.houses.findIndex(({ banner }) => banner?.id === id);
  const shown = $derived(banners.find(({ id }) => id === desk.picked) ?? (game.seat === null ? null : view.houses[game.seat]?.banner));
</script>

<section>
  <h1>{t("houses-of", { realm: local(view.realm) })}</h1>
  <ul>
    {#each banners as { id, name, crest } (id)}
      {const seat = $derived(holder(id))}
      <li style:--colour={CREST_COLOURS[crest]}>
        <button class={{ taken: seat >= 0 }} aria-pressed={shown?.id === id} data-banner={id} onclick={() => (desk.picked = id)}>
          <span class="cloth">
            <img src={art(`crests/${crest}`)} alt="" />
            <b>{local(name)}</b>
          </span>
          {#if seat >= 0}<bdi class="clipped">{game.name(seat)}</bdi>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <div class="about" aria-live="polite">
    {#if shown}
      {#key shown.id}
        <article class="parchment">
          <img src={art(`crests/${shown.crest}`)} alt="" />
          <header>
            <h2>{t("house-name", { house: local(shown.name) })}</h2>
            <p class="quoted">{t("motto", { motto: local(shown.motto) })}</p>
          </header>
          <Prose text={shown.text} />
        </article>
      {/key}
    {:else}
      <p class="gilded quoted">{t("tap-a-banner")}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
    padding-top: 0.6rem;
  }

  h1 {
    color: #ffd97a;
    font-size: clamp(1.4rem, 3vw, 2.5rem);
    text-align: center;
    text-shadow: 0 2px 6px #000;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 0.4rem;
  }

  li {
    width: calc(25% - 0.3rem);
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    height: 100%;
    border-top: 5px solid #c9962e;
    border-radius: 3px;
    filter: drop-shadow(0 4px 5px #000a);
    transition: filter 0.2s, translate 0.2s;
  }

  .cloth {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.3em;
    margin: 0 0.15rem;
    padding: 0.5em 0.1em 1.5em;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% calc(100% - 1em), 0 100%);
    background: linear-gradient(90deg, #0004, transparent 15% 85%, #0004), linear-gradient(var(--colour), color-mix(in srgb, var(--colour) 40%, #1b1020) 75%);
  }

  .cloth img {
    width: 62%;
    filter: drop-shadow(0 2px 3px #0009);
  }

  b {
    font: 800 0.9em/1 var(--display);
    overflow-wrap: anywhere;
  }

  .taken .cloth {
    filter: saturate(0.45) brightness(0.7);
  }

  button:hover,
  [aria-pressed="true"] {
    translate: 0 -0.2rem;
  }

  [aria-pressed="true"] {
    filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 9px var(--gold));
  }

  bdi {
    position: absolute;
    top: 38%;
    right: 0;
    left: 0;
    padding: 0.1em 0.3em;
    border: 1.5px solid var(--ink);
    background: var(--paper);
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 900;
    rotate: -6deg;
    animation: pop 0.4s;
  }

  article {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5em 0.8em;
    padding: 0.8em 0.9em;
    animation: rise 0.25s;
  }

  article img {
    width: 3.2em;
  }

  article :global(.prose) {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 1.5em;
  }

  header p {
    color: #8a2232;
  }

  .gilded {
    padding: 1em;
    text-align: center;
  }

  @media (min-width: 62rem) {
    section {
      align-content: space-evenly;
      gap: 1rem;
      font-size: 1.25rem;
    }

    ul {
      gap: 0.7rem;
    }

    li {
      width: calc(12.5% - 0.62rem);
    }

    .cloth {
      gap: 0.7em;
      padding: 1.3em 0.1em 2.6em;
    }

    .cloth img {
      width: 74%;
    }

    .about {
      display: grid;
      align-content: center;
      width: min(100%, 50rem);
      min-height: 16rem;
      margin: 0 auto;
    }

    article {
      gap: 0.4em 1.2em;
      padding: 1em 1.3em;
    }

    article img {
      grid-row: span 2;
      width: 7em;
    }

    article :global(.prose) {
      grid-column: 2;
      font-size: 0.95em;
    }
  }

  @media (max-width: 19rem) {
    li {
      width: calc(50% - 0.3rem);
    }

    article {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
