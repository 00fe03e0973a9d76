<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import EffectChip from "./EffectChip.svelte";

  const desk = getDesk();
</script>

{#if desk.view.effects.length}
  <div class="row" role="group" aria-label={t("scene-effects")}>
    {#each desk.view.effects as effect (effect.id)}
      <EffectChip {effect} on={effect.on} cancelledFor={effect.cancelled_for} />
    {/each}
  </div>
{/if}

<style>
  div {
    justify-content: center;
    gap: 0.25rem;
    font-size: 0.88rem;
  }

  @media (min-width: 62rem) {
    div {
      font-size: 1.15rem;
    }
  }
</style>
