<!-- The terms of a roll's sum. -->
<script lang="ts">
  import { signed, t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import type { Roll } from "../view";

  let { roll }: { roll: Roll } = $props();

  const desk = getDesk();
</script>

{#snippet term(figure: string | number | null, name: string, cancelled = false)}
  <li>
    {#if cancelled}<s>{figure}</s>{:else}<b>{figure}</b>{/if}
    <small class="clipped" dir="auto">{name}</small>
  </li>
{/snippet}

{#if roll.die !== null}
  <ul>
    {@render term(roll.base, t("base"))}
    {@render term(roll.die ? signed(roll.die) : "+0", t(roll.entered ? "throwing-faces" : "the-die"))}
    {#each roll.effects as effect}
      {#if effect.points}{@render term(signed(effect.points), desk.effectName(effect), effect.cancelled)}{/if}
    {/each}
    {#if roll.boost}{@render term(signed(roll.boost), t("fursas"))}{/if}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 0.65em;
  }

  li {
    display: grid;
    max-width: 7em;
    line-height: 1.1;
    text-align: center;
  }

  b,
  s {
    font-size: 1.25em;
    font-weight: 900;
  }

  s {
    opacity: 0.7;
    text-decoration-thickness: 0.12em;
  }

  small {
    font-size: 0.68em;
    line-height: 1.3;
  }
</style>
