<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";

  let { boxes, ticks }: { boxes: number; ticks: number } = $props();
</script>

<span role="img" aria-label={t("boxes-ticked", { boxes, ticks })}>
  {#each { length: boxes } as _, box}
    <i class={{ ticked: box < ticks }}>{#if box < ticks}<Icon name="check" />{/if}</i>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.15em;
    vertical-align: middle;
    flex-wrap: wrap;
  }

  i {
    display: grid;
    place-content: center;
    width: 1.15em;
    height: 1.15em;
    border: 2px solid var(--ink);
    border-radius: 0.2em;
    background: var(--paper-light);
  }

  .ticked {
    background: var(--gold);
  }
</style>
