<script lang="ts">
  import AtTable from "./play/AtTable.svelte";
  import type { OfferedGame } from "./types";

  let { id, games }: { id: string; games: OfferedGame[] } = $props();
</script>

{#if new URLSearchParams(location.search).has("screen")}
  {#await import("./screen/ScreenPage.svelte") then { default: ScreenPage }}<ScreenPage {id} {games} />{/await}
{:else}
  <AtTable {id} {games} />
{/if}
