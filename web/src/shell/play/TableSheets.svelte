<!-- The shell's sheet that is open at a table, if any. -->
<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import Chat from "../chat/Chat.svelte";
  import Help from "../learn/Help.svelte";
  import ScreenLink from "../screen/ScreenLink.svelte";
  import AddSeat from "../seats/AddSeat.svelte";
  import OwnLink from "../seats/OwnLink.svelte";
  import type { Table } from "../session/table.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { t } from "../words.svelte";
  import Log from "./Log.svelte";
  import NextMatch from "./NextMatch.svelte";
  import TableMenu from "./TableMenu.svelte";

  let { table, frame, offer }: { table: Table; frame: TableFrame; offer: OfferedGame } = $props();

  const { sheet, session } = $derived(table);
  const onclose = () => (table.sheet = null);
</script>

{#if sheet === "rules" && table.game}
  <Sheet title={t("rules-of", { game: t("game-title") })} size="wide" {onclose}>
    <Help id={frame.game} game={table.game} />
  </Sheet>
{:else if sheet === "log" && session}
  <Sheet title={t("log")} size="tall" {onclose}><Log {session} /></Sheet>
{:else if sheet === "chat"}
  <Sheet title={t("chat")} size="tall" {onclose}><Chat {table} whispers={offer.whispers} /></Sheet>
{:else if sheet === "add-seat"}
  <AddSeat {table} {onclose} />
{:else if sheet === "screen"}
  <ScreenLink {table} {onclose} />
{:else if sheet === "own-link"}
  <OwnLink {table} {onclose} />
{:else if sheet === "next-match" && frame.host}
  <NextMatch {table} {frame} {offer} {onclose} />
{:else if sheet === "menu"}
  <TableMenu {table} {frame} {offer} {onclose} />
{/if}
