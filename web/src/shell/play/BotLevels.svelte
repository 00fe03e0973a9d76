<script lang="ts">
  import bot from "../art/bot.svg";
  import { t } from "../words.svelte";

  let { levels, onchoose }: { levels: string[]; onchoose(level: string): Promise<void> } = $props();

  let asking = $state(false);

  async function choose(level: string) {
    asking = true;
    await onchoose(level);
    asking = false;
  }
</script>

<div class="row">
  {#each levels as level (level)}
    <button class="button small" disabled={asking} onclick={() => choose(level)}><img src={bot} alt="" /> {t(`level-${level}`)}</button>
  {/each}
</div>

<style>
  img {
    width: 1.4rem;
  }
</style>
