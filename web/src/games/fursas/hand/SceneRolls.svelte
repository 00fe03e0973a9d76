<!-- The scene's latest rolls, where the screen has room. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import RollLine from "../sheets/RollLine.svelte";

  const MOST_SHOWN = 6;

  const desk = getDesk();
  const rolls = $derived(desk.view.rolls.slice(-MOST_SHOWN).reverse());
</script>

<div class="stack">
  <h2>{t("latest-rolls")}</h2>
  {#each rolls as roll (roll.id)}<RollLine {roll} onclick={() => desk.open({ is: "roll", roll })} />{/each}
</div>

<style>
  div {
    gap: 0.4rem;
    margin-top: 0.4rem;
  }

  h2 {
    font-size: 1.25rem;
  }
</style>
