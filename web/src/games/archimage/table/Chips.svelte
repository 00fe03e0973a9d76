<script lang="ts">
  import Tally from "../../../parts/Tally.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";

  let { amount, spot, tally = false }: { amount: number; spot?: string; tally?: boolean } = $props();
</script>

<span class="chips" role="img" aria-label={t("chips", { amount })} data-spot={spot}>
  <img src={art("chip")} alt="" />
  {#if tally}<Tally value={amount} />{:else}{amount}{/if}
</span>

<style>
  .chips {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    font-weight: 900;
    white-space: nowrap;
  }

  img {
    width: 1.05em;
  }
</style>
