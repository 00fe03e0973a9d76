<!-- For a group that uses the tokens alone: how did it go? -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { t } from "../../../shell/words.svelte";

  let { exploits, onchoose }: { exploits: number; onchoose(outcome: { success: boolean; won: number }): unknown } = $props();
</script>

<div>
  <button type="button" class="button" onclick={() => onchoose({ success: false, won: 0 })}>{t("failure")}</button>
  {#each upTo(exploits, 0) as won}
    <button type="button" class={["button", { primary: won === exploits }]} onclick={() => onchoose({ success: true, won })}>
      {t("success")}{#if exploits}<small>{t("exploits-won", { won, exploits })}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.2rem, 1fr));
    gap: 0.45rem 0.3rem;
  }

  button {
    flex-direction: column;
    gap: 0;
    padding-inline: 0.2rem;
  }

  small {
    font-size: 0.68rem;
  }
</style>
