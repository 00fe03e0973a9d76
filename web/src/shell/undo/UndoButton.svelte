<!-- It keeps its place in the bar. When there is nothing to take back, a tap says why. -->
<script lang="ts">
  import { GUARD_MS } from "../../parts/Armed.svelte";
  import BarButton from "../BarButton.svelte";
  import { announce } from "../notices.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import { undoable } from "./undoing";

  let { table }: { table: Table } = $props();

  const last = $derived(undoable(table));
  let deafUntil = 0;

  async function onclick() {
    if (performance.now() < deafUntil) return; // a double tap must not take two moves back
    deafUntil = Infinity;
    const reasons = [table.frame, ...table.people.map(({ frame }) => frame)].map((frame) => frame?.undo?.why_not);
    if (last) await last.ask();
    else announce(t(reasons.find((why) => why && why !== "seat-only") ?? "undo-nothing"));
    deafUntil = performance.now() + GUARD_MS;
  }
</script>

<span data-undo={Boolean(last)}><BarButton icon="again" label={t("undo")} {onclick} /></span>

<style>
  span :global(svg) {
    scale: -1 1;
  }

  [data-undo="true"] {
    color: var(--gold);
  }

  [data-undo="false"] {
    color: var(--on-dark-soft);
  }

  [data-undo="false"] :global(svg) {
    opacity: 0.45;
    stroke-dasharray: 1 4;
  }
</style>
