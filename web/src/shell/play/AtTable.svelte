<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import { setTurnClock } from "../../parts/turnClock";
  import BarButton from "../BarButton.svelte";
  import Chat from "../chat/Chat.svelte";
  import DeadEnd from "../DeadEnd.svelte";
  import Attention from "../herald/Attention.svelte";
  import HintButton from "../hints/HintButton.svelte";
  import InWords from "../inWords/InWords.svelte";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import Lobby from "../lobby/Lobby.svelte";
  import { Table } from "../session/table.svelte";
  import { hasRoomBeside } from "../sidePanel";
  import TopBar from "../TopBar.svelte";
  import type { OfferedGame } from "../types";
  import UndoButton from "../undo/UndoButton.svelte";
  import { t, titleOf } from "../words.svelte";
  import AfterGame from "./AfterGame.svelte";
  import Log from "./Log.svelte";
  import SideSection from "./SideSection.svelte";
  import StatusStrip from "./StatusStrip.svelte";
  import TableSheets from "./TableSheets.svelte";

  let { id, games }: { id: string; games: OfferedGame[] } = $props();

  const table = untrack(() => new Table(id, games));
  onDestroy(() => table.close());

  const frame = $derived(table.frame);
  const session = $derived(table.session);
  const offer = $derived(games.find((game) => game.id === frame?.game));
  const title = $derived(frame ? titleOf() : undefined);
  const sidePanel = $derived(hasRoomBeside() && session !== null);
  const unread = $derived(table.talk.unread(frame?.seat ?? null));
  const curtained = $derived(Boolean(table.party?.called));
  const hinting = $derived(Boolean(frame?.hints_allowed && frame.started && !frame.over && table.people.length));
  let stripsHeight = $state(0);
  const underStrips = $derived(`calc(var(--top) + ${stripsHeight}px)`);
  const whispers = $derived(offer?.whispers ?? false);
  setTurnClock(() => (session?.seat == null ? null : session.clockEnds(session.seat)));

  function openChat() {
    table.talk.turnToLatestWhisper(frame?.seat ?? null);
    table.sheet = "chat";
  }

  $effect(() => {
    // The side panel is always there, so a whisper counts as read only once its sender is addressed.
    if (table.sheet === "chat") table.talk.markRead([...(frame?.seats.keys() ?? [])]);
    else if (sidePanel) table.talk.markRead(table.talk.to === null ? [] : [table.talk.to]);
  });

  $effect(() => {
    if (table.talk.called && !sidePanel) table.sheet = "chat";
  });

  // A new match, or a return to the lobby, must not stay hidden behind a sheet.
  $effect(() => {
    void session;
    table.sheet = null;
    scrollTo(0, 0);
  });
</script>

{#snippet afterGame()}<AfterGame {table} />{/snippet}

<Attention {table} {title} />
<svelte:document onvisibilitychange={() => document.hidden && table.party?.cover()} />
<svelte:window
  onpagehide={() => table.party?.cover()}
  onhashchange={() => table.followLink()}
  onkeydown={(event) => isShortcut(event) && event.key === "?" && (table.sheet = "rules")}
/>

<div class="behind" inert={curtained}>
  {#if session}{#key session.seat}<InWords source={table} {session} talk={table.talk} {afterGame} />{/key}{/if}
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
  <DeadEnd why={t(table.failure.code, table.failure.args)}><a class="button primary" href="./">{t("home")}</a></DeadEnd>
{:else if session}
  {#key session}
    <div class={["play", { "with-panel": sidePanel }]} inert={curtained} style:--bar={table.party ? underStrips : undefined}>
      <main>
        <session.game.Board {session} {afterGame} />
      </main>
      {#if sidePanel}
        <aside class={{ whispers }} style:--bar={underStrips}>
          <SideSection title={t("log")}><Log {session} /></SideSection>
          <SideSection title={t("chat")}><Chat {table} {whispers} /></SideSection>
        </aside>
      {/if}
    </div>
  {/key}
{:else if frame && offer}
  <Lobby {table} {frame} {offer} {games} />
{/if}

{#if frame && offer}<TableSheets {table} {frame} {offer} />{/if}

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

  @media (max-width: 19rem) {
    .strips {
      position: relative;
      top: 0;
    }
  }
</style>
