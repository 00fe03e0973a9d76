<!-- The campaign so far, a chapter for each reign. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Sheet from "../../../parts/Sheet.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import Prose from "../card/Prose.svelte";
  import Fates from "../ending/Fates.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import type { Annals } from "../view";
  import Entry from "./Entry.svelte";
  import Standings from "./Standings.svelte";

  let { game, onclose }: { game: Game; onclose(): void } = $props();

  let annals = $state.raw<Annals>();
  /** The prologue is 0, then come the reigns, then the epilogue. It opens at the latest reign with something to read. */
  let chapter = $state(0);
  let top = $state<HTMLElement>();

  untrack(async () => {
    annals = await game.chronicle<Annals>();
    if (annals) chapter = annals.reigns.findLastIndex(({ entries }) => entries.length) + 1;
    else onclose();
  });

  const chapters = $derived([t("prologue"), ...(annals?.reigns ?? []).map(({ king }) => king), ...(annals?.epilogue ? [t("epilogue")] : [])]);
  const reign = $derived(annals?.reigns[chapter - 1]);

  const centre = (tab: HTMLElement) => tab.scrollIntoView({ block: "nearest", inline: "center" });

  function turnTo(page: number) {
    chapter = page;
    top?.parentElement?.scrollTo(0, 0);
  }
</script>

<Sheet title={t("chronicle-of", { realm: local(game.view.realm) })} size="wide" {onclose}>
  <div class="book" bind:this={top}>
    {#if annals}
      <header>
        {#if reign}<p class="rubric">{t("reign-number", { reign: reign.number })}</p>{/if}
        <h3>{reign ? t("king-name", { king: reign.king }) : chapters[chapter]}</h3>
        <Piece name={reign ? "succession" : "quill"} --piece="2rem" />
      </header>
      {#if reign}
        <div class="pages">
          {#each reign.entries as entry}<Entry {game} {entry} />{/each}
        </div>
        <div class="close stack">
          {#if reign.ending}<Standings {game} {reign} />{:else}<p class="quoted">{t("reign-goes-on")}</p>{/if}
        </div>
      {:else if chapter === 0}
        <div class="close"><Prose text={annals.prologue} initial /></div>
      {:else if annals.epilogue}
        <div class="pages">
          {#each annals.epilogue.realm as entry}<Entry {game} {entry} />{/each}
        </div>
        <Fates {game} epilogue={annals.epilogue} />
        {#each annals.epilogue.closing as entry}<div class="close"><Entry {game} {entry} /></div>{/each}
      {/if}
    {/if}
  </div>
  {#snippet footer()}
    <nav aria-label={t("chapters")}>
      {#each chapters as name, page}
        <button aria-current={page === chapter} data-chapter={page} onclick={() => turnTo(page)} {@attach page === chapter && centre}>
          {#if annals?.reigns[page - 1]}<small>{page}</small>{/if}<bdi>{name}</bdi>
        </button>
      {/each}
    </nav>
  {/snippet}
</Sheet>

<style>
  .book {
    --tableau: clamp(7rem, 12vw, 10rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
    min-height: 66dvh;
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.1rem 0.6rem;
    text-align: center;
  }

  header p,
  h3 {
    grid-column: 1 / -1;
  }

  header::before,
  header::after {
    grid-row: 3;
    border-top: 3px double #b58a3a;
    content: "";
  }

  header::after {
    grid-column: 3;
  }

  header :global(span) {
    grid-area: 3 / 2;
  }

  h3 {
    font-size: 2rem;
    overflow-wrap: anywhere;
  }

  .pages {
    display: grid;
    gap: 1rem;
  }

  .pages,
  .close {
    width: min(100%, 38rem);
    margin: 0 auto;
    font-size: clamp(1rem, 1.3vw, 1.1rem);
  }

  .quoted {
    text-align: center;
  }

  nav {
    display: flex;
    gap: 0.3rem;
    margin: -0.6rem 0 -0.3rem;
    padding-bottom: 0.3rem;
    overflow-x: auto;
  }

  nav button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.35rem;
    min-height: 2.75rem;
    padding: 0 0.8rem;
    border-radius: 0 0 0.6rem 0.6rem;
    background: color-mix(in srgb, var(--ink) 13%, transparent);
    font: 800 1rem var(--display);
    outline-offset: -3px;
  }

  nav [aria-current="true"] {
    background: var(--banner-red);
    color: var(--on-dark);
  }

  small {
    font: 900 0.75rem Nunito, sans-serif;
  }

  /* A mouse cannot swipe. */
  @media (min-width: 62rem) {
    nav {
      flex-wrap: wrap;
    }
  }
</style>
