<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import hero from "../art/hero.svg";
  import BarButton from "../BarButton.svelte";
  import DeviceSettings from "../DeviceSettings.svelte";
  import { myTables } from "../herald/tables.svelte";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import TopBar from "../TopBar.svelte";
  import type { OfferedGame } from "../types";
  import { t } from "../words.svelte";
  import GameBox from "./GameBox.svelte";
  import MyTables from "./MyTables.svelte";

  let { games }: { games: OfferedGame[] } = $props();

  let sheet = $state<"link" | "settings" | null>(null);
  const close = () => (sheet = null);

  myTables.reread();
  const returning = myTables.all.length > 0;
</script>

<TopBar>
  <BarButton icon="link" label={t("open-link-short")} onclick={() => (sheet = "link")} />
  <BarButton icon="sliders" label={t("comforts")} onclick={() => (sheet = "settings")} />
  <LanguageSwitch />
</TopBar>

<main>
  <section class={["welcome", { returning }]}>
    <img src={hero} alt="" />
    <div>
      <h1>{t("home-title")}</h1>
      <p>{t("home-pitch")}</p>
    </div>
  </section>

  <MyTables />

  <ul style:--even={Math.ceil(games.length / Math.ceil(games.length / 5))}>
    {#each games as game (game.id)}
      <li><GameBox {game} known={myTables.all.some((table) => table.game === game.id)} /></li>
    {/each}
  </ul>

  <footer>{t("home-unofficial")}</footer>
</main>

{#if sheet === "settings"}
  <Sheet title={t("comforts")} onclose={close}><DeviceSettings /></Sheet>
{:else if sheet === "link"}
  {#await import("./OpenLink.svelte") then { default: OpenLink }}<OpenLink onclose={close} />{/await}
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    max-width: 90rem;
    margin: auto;
    padding: 1rem 1rem 2rem;
  }

  .welcome {
    display: grid;
    align-items: center;
    justify-items: center;
    gap: 0.5rem 2rem;
    text-align: center;
  }

  .welcome img {
    width: min(100%, 15rem);
    aspect-ratio: 12 / 5;
  }

  h1 {
    margin-bottom: 0.35rem;
    color: var(--gold);
    font-size: clamp(1.7rem, 4vw, 3.2rem);
  }

  p,
  footer {
    color: var(--on-dark-soft);
  }

  ul {
    --abreast: 1;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem;
  }

  li {
    display: grid;
    flex: 0 0 calc((100% + 1rem) / var(--abreast) - 1rem);
    container-type: inline-size;
  }

  footer {
    font-size: 0.8rem;
    text-align: center;
  }

  @media (min-width: 48rem) {
    main {
      gap: 1.5rem;
      padding-top: 1.5rem;
    }

    .welcome {
      grid-template-columns: 1fr 1fr;
      text-align: left;
    }

    .welcome img {
      order: 1;
      width: min(100%, 27rem);
    }

    p {
      font-size: 1.15rem;
    }
  }

  /* Whoever comes back finds their tables on the first screen. */
  @media (max-width: 47.99rem) {
    .returning img,
    .returning p {
      display: none;
    }

    .returning h1 {
      margin: 0;
    }
  }

  /* Rows are kept even, so that no box is left alone. */
  @media (min-width: 38rem) {
    ul {
      --abreast: 2;
    }
  }

  @media (min-width: 54rem) {
    ul {
      --abreast: 3;
    }
  }

  @media (min-width: 79rem) {
    ul {
      --abreast: max(3, var(--even));
    }
  }
</style>
