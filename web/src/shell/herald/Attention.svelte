<!-- Tells the herald which table this tab shows, and when to look at it again. The server says who is wanted. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Table } from "../session/table.svelte";
  import { myTables } from "./tables.svelte";

  let { table, title }: { table: Table; title: string | undefined } = $props();

  const frames = $derived(table.people.map(({ frame }) => frame));
  const seats = $derived(frames.map(({ seat }) => seat).join());

  // Most frames change nothing for these seats, and no step of a game against the clock does.
  const gist = $derived(
    JSON.stringify(
      frames.map(({ seat, match, started, paused, over, elapsed, question, waiting, holding, legal, undo }) => [
        [seat, match, started, paused, over, table.talk.unread(seat), undo?.request?.waiting],
        elapsed === null && [question, waiting.includes(seat!), holding.includes(seat!), legal.length],
      ]),
    ),
  );

  $effect(() => {
    myTables.open = { id: table.id, title, seats: seats ? seats.split(",").map(Number) : [] };
  });
  onDestroy(() => myTables.open?.id === table.id && (myTables.open = null));

  $effect(() => {
    if (gist !== "[]") untrack(() => myTables.refresh(table.id));
  });
</script>
