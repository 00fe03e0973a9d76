<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Sheet from "../../parts/Sheet.svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import { setTurnClock } from "../../parts/turnClock";
  import hero from "../art/hero.svg";
  import BarButton from "../BarButton.svelte";
  import HintButton from "../hints/HintButton.svelte";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import Help from "../learn/Help.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import { Table } from "../session/table.svelte";
  import Attention from "../slow/Attention.svelte";
  import TopBar from "../TopBar.svelte";
  import type { OfferedGame } from "../types";
  import { maybe, t } from "../words.svelte";
  import InWords from "../words/InWords.svelte";
  import AddSeat from "./AddSeat.svelte";
  import AfterGame from "./AfterGame.svelte";
  import Chat from "./Chat.svelte";
  import Log from "./Log.svelte";
  import NextMatch from "./NextMatch.svelte";
  import OwnLink from "./OwnLink.svelte";
  import ScreenLink from "./ScreenLink.svelte";
  import StatusStrip from "./StatusStrip.svelte";
  import TableMenu from "./TableMenu.svelte";
  import UndoButton from "./UndoButton.svelte";

  let { id, games }: { id: string; games: OfferedGame[] } = $props();

  const table = untrack(() => new Table(id, games));
  onDestroy(() => table.close());

  const wide = new MediaQuery("min-width: 80rem");
  const sheet = $derived(table.sheet);

  const frame = $derived(table.frame);
  const session = $derived(table.session);
  const offer = $derived(games.find((game) => game.id === frame?.game));
  const title = $derived(frame ? (maybe("game-short-title") ?? t("game-title")) : undefined);
  const sidePanel = $derived(wide.current && session !== null);
  const unread = $derived(table.talk.unread(frame?.seat ?? null));
  const curtained = $derived(Boolean(table.party?.called));
  const hinting = $derived(Boolean(frame?.hints_allowed && frame.started && !frame.over && table.people.length));
  let stripsHeight = $state(0);
  const whispers = $derived(offer?.whispers ?? false);
  setTurnClock(() => (session?.seat == null ? null : session.clockEnds(session.seat)));
  const close = () => (table.sheet = null);

  function openChat() {
    table.talk.turnToLatestWhisper(frame?.seat ?? null);
    table.sheet = "chat";
  }

  $effect(() => {
    // The side panel is always there, so a whisper counts as read only once its sender is addressed.
    if (sheet === "chat") table.talk.markRead([...(frame?.seats.keys() ?? [])]);
    else if (sidePanel) table.talk.markRead(table.talk.to === null ? [] : [table.talk.to]);
  });

  $effect(() => {
    if (table.talk.called && !sidePanel) table.sheet = "chat";
  });

  // A new match, or a return to the lobby, must not stay hidden behind a sheet.
  $effect(() => {
    void session;
    close();
    scrollTo(0, 0);
  });
</script>

<Attention {table} {title} />
<svelte:document onvisibilitychange={() => document.hidden && table.party?.cover()} />
<svelte:window
  onpagehide={() => table.party?.cover()}
  onhashchange={() => table.followLink()}
  onkeydown={(event) => isShortcut(event) && event.key === "?" && (table.sheet = "rules")}
/>

<div class="behind" inert={curtained}>
  {#if session}{#key session.seat}<InWords {table} />{/key}{/if}
  <TopBar {title} crowded={hinting && Boolean(frame?.undo)}>
    {#if session && hinting}<HintButton {table} {session} />{/if}
    {#if frame?.undo && table.people.length && !frame.over}<UndoButton {table} />{/if}
    {#if frame}
      <BarButton icon="book" label={t("rules")} onclick={() => (table.sheet = "rules")} />
      {#if !sidePanel}
        {#if session}<BarButton icon="scroll" label={t("log")} onclick={() => (table.sheet = "log")} />{/if}
        <BarButton icon="chat" label={t("chat")} count={unread} onclick={openChat} />
      {/if}
    {/if}
    {#if session}
      <BarButton icon="people" label={t("table-menu")} onclick={() => (table.sheet = "menu")} />
    {:else}
      <LanguageSwitch />
    {/if}
  </TopBar>
</div>
<div class={["strips", { curtained }]} bind:clientHeight={stripsHeight}>
  {#if table.party && session}
    {#await import("../device/OneDevice.svelte") then { default: OneDevice }}
      {#if table.party && session}<OneDevice {table} party={table.party} {session} />{/if}
    {/await}
  {/if}
  {#if !table.failure}<StatusStrip {table} latecomers={offer?.latecomers ?? false} />{/if}
</div>

{#if table.failure}
  <main class="lost stack">
    <img src={hero} alt="" />
    <h1>{t(table.failure.code, table.failure.args)}</h1>
    <a class="button primary" href="./">{t("home")}</a>
  </main>
{:else if session}
  {#key session}
    <div class={["play", { "with-panel": sidePanel }]} inert={curtained} style:--bar={table.party ? `calc(var(--top) + ${stripsHeight}px)` : undefined}>
      <main>
        <session.game.Board {session}>
          {#snippet afterGame()}<AfterGame {table} />{/snippet}
        </session.game.Board>
      </main>
      {#if sidePanel}
        <aside class={{ whispers }}>
          <section class="panel"><h2>{t("log")}</h2><Log {session} /></section>
          <section class="panel"><h2>{t("chat")}</h2><Chat {table} {whispers} /></section>
        </aside>
      {/if}
    </div>
  {/key}
{:else if frame && offer}
  <Lobby {table} {frame} {offer} {games} />
{/if}

{#if sheet === "rules" && table.game && frame}
  <Sheet title={t("rules-of", { game: t("game-title") })} size="wide" onclose={close}>
    <Help id={frame.game} game={table.game} />
  </Sheet>
{:else if sheet === "log" && session}
  <Sheet title={t("log")} size="tall" onclose={close}><Log {session} /></Sheet>
{:else if sheet === "chat"}
  <Sheet title={t("chat")} size="tall" onclose={close}><Chat {table} {whispers} /></Sheet>
{:else if sheet === "add-seat"}
  <AddSeat {table} onclose={close} />
{:else if sheet === "screen"}
  <ScreenLink {table} onclose={close} />
{:else if sheet === "own-link"}
  <OwnLink {table} onclose={close} />
{:else if sheet === "next-match" && frame?.host && offer}
  <NextMatch {table} {frame} {offer} onclose={close} />
{:else if sheet === "menu" && frame && offer}
  <TableMenu {table} {frame} {offer} onclose={close} />
{/if}

<style>
  :global(body) {
    --top: var(--bar);
  }

  .behind {
    display: contents;
  }

  .strips {
    position: sticky;
    z-index: 19;
    top: var(--bar);
  }

  .curtained {
    z-index: 40;
  }

  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: calc(100dvh - var(--bar));
  }

  .play main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .with-panel {
    grid-template-columns: minmax(0, 1fr) 18.5rem;
    max-width: 110rem;
    margin: auto;
  }

  aside {
    position: sticky;
    top: var(--bar);
    display: grid;
    grid-template-rows: minmax(0, 5fr) minmax(0, 2fr);
    gap: 0.75rem;
    height: calc(100dvh - var(--bar));
    padding: 0.75rem 0.75rem 0.75rem 0;
  }

  .whispers {
    grid-template-rows: repeat(2, minmax(0, 1fr));
  }

  aside section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.7rem;
    font-size: 0.875rem;
  }

  aside h2 {
    font-size: 1.2rem;
  }

  .lost {
    max-width: 28rem;
    margin: 3rem auto;
    padding: 1rem;
    text-align: center;
  }

  .lost h1 {
    font-size: 1.5rem;
  }

  @media (max-width: 19rem) {
    .strips {
      position: relative;
      top: 0;
    }
  }
</style>
