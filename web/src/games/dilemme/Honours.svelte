<!-- Prestige and crave. As a gain, they are signed, and nothing is said of a zero. -->
<script lang="ts">
  import { signed, t } from "../../shell/words.svelte";
  import Piece from "./Piece.svelte";
  import type { Honours } from "./view";

  let { of, gain = false }: { of: Honours; gain?: boolean } = $props();
</script>

<span>
  {#each ["prestige", "crave"] as const as what (what)}
    {#if of[what] || !gain}<Piece name={what} label={t(what)} count={gain ? signed(of[what]) : of[what]} />{/if}
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.45em;
    vertical-align: middle;
  }
</style>
