<!-- It keeps its place in the bar. When there is nothing to decide, a tap says so. The card is loaded on demand. -->
<script lang="ts">
  import { tick } from "svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import BarButton from "../BarButton.svelte";
  import { announce, attempt } from "../notices.svelte";
  import type { Session } from "../session/session.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table, session }: { table: Table; session: Session } = $props();

  let place: HTMLElement;
  let cameFrom: Element | null = null;
  let HintCard = $state.raw<typeof import("./HintCard.svelte").default>();

  const question = $derived(session.paused || !table.frame?.waiting.includes(session.seat!) ? null : table.frame.question);
  // A card never outlives its question, nor stays for the next holder of the device.
  let open = $derived.by(() => {
    void [question, session];
    return false;
  });

  async function ask() {
    if (table.party?.called) return;
    if (!session.myTurn || question === null) return announce(t(session.paused ? "table-paused" : "hint-no-question"));
    if (!open) cameFrom = document.activeElement;
    open = true;
    HintCard ??= (await attempt(() => import("./HintCard.svelte")))?.default;
  }

  async function close() {
    open = false;
    session.guard(); // the dock lies under the card
    await tick();
    const stillThere = cameFrom !== document.body && cameFrom?.isConnected;
    (stillThere ? (cameFrom as HTMLElement) : place.querySelector("button"))?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isShortcut(event) || event.repeat) return;
    if (event.key.toLowerCase() === "h") void ask();
    else if (event.key === "Escape" && open) void close();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<span bind:this={place} data-hint={session.myTurn}><BarButton icon="bulb" label={t("hint")} keys="H" onclick={ask} /></span>
{#if open && HintCard && !table.party?.called}
  <HintCard {table} {session} onclose={close} onplayed={() => (open = false)} />
{/if}

<style>
  [data-hint="true"] {
    color: var(--gold);
  }

  [data-hint="true"] :global(svg) {
    fill: #f2b63255;
  }

  [data-hint="false"] {
    color: var(--on-dark-soft);
  }

  [data-hint="false"] :global(svg) {
    opacity: 0.45;
  }
</style>
