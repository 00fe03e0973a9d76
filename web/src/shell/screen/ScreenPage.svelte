<!-- A table on a television: always a spectator's view, with nothing to press. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Lines from "../play/Lines.svelte";
  import { Table } from "../session/table.svelte";
  import type { OfferedGame } from "../types";
  import { t } from "../words.svelte";
  import { fit } from "./fit";
  import Gathering from "./Gathering.svelte";
  import Headline from "./Headline.svelte";
  import { stayAwake, timeToRead, turnPages } from "./unattended";

  // A game may restyle its board for the screen, under `[data-screen="NAME"]`.
  import.meta.glob("../../games/*/screen.css", { eager: true });

  let { id, games }: { id: string; games: OfferedGame[] } = $props();

  const LINES = 30;

  const table = untrack(() => new Table(id, games, { screen: true }));
  onDestroy(() => table.close());

  const frame = $derived(table.frame);
  const session = $derived(table.session);
  const offer = $derived(games.find((game) => game.id === frame?.game));
  const telling = $derived(Boolean(session?.beat || session?.lingering));

  $effect(stayAwake);

  $effect(() => {
    const beat = session?.beat;
    if (!beat?.toRead) return;
    const timer = setTimeout(() => session?.proceed(), timeToRead(beat.event));
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (table.leftBehind && !telling) untrack(() => table.catchUp());
  });
</script>

<svelte:head><title>{frame ? `${t("game-title")} · Tablée` : "Tablée"}</title></svelte:head>

<div class="screen" data-screen={frame?.game}>
  {#if table.failure || offer?.shared_screen === false}
    <h1 class="sorry">{table.failure ? t(table.failure.code, table.failure.args) : t("no-shared-screen")}</h1>
  {:else if session}
    {#key session}
      <Headline {table} {session} turns={!offer?.game_master} />
      <main {@attach fit} {@attach (stage) => turnPages(stage, () => session.beat !== null)}>
        <div inert><session.game.Board {session}>{#snippet afterGame()}{/snippet}</session.game.Board></div>
      </main>
      <aside class="panel" aria-label={t("log")}>
        <Lines {session} events={session.log.slice(-LINES)} />
      </aside>
    {/key}
  {:else if frame}
    <main class="whole" {@attach fit}><Gathering {table} {frame} /></main>
  {:else if table.connection.limit}
    <h1 class="sorry">{t("socket-held", { limit: table.connection.limit.code })}</h1>
  {/if}
</div>

<style>
  .screen {
    --bar: min(5.6vw, 10vh);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: var(--bar) minmax(0, 1fr) / minmax(0, 1fr) 19%;
    overflow: hidden;
    cursor: none;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
  }

  main > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .whole,
  .sorry {
    grid-area: 1 / 1 / -1 / -1;
  }

  .sorry {
    place-self: center;
    padding: 2rem;
    text-align: center;
  }

  aside {
    display: flex;
    flex-direction: column;
    justify-content: end;
    margin: 0.75rem 0.75rem 0.75rem 0;
    padding: 0 0.7rem 0.6rem;
    overflow: hidden;
    font-size: min(1.3vw, 2.4vh);
    font-weight: 700;
  }

  aside > :global(ol) {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    overflow: clip;
    mask: linear-gradient(transparent, #000 2.5rem);
    padding-top: 2.5rem;
  }

  aside :global(.mark),
  aside :global(.mark > *) {
    flex-basis: 1.2em;
    width: 1.2em !important;
    height: 1.2em !important;
  }

  /* The headline says what the dock would. */
  .screen :global(:is(.dock, .button, dialog > footer, dialog > header button)) {
    display: none;
  }

  .screen :global(dialog) {
    pointer-events: none;
  }

  .screen :global(*) {
    scrollbar-width: none;
  }
</style>
