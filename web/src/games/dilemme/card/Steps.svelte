<!-- What a choice or a bid is known to bring. -->
<script lang="ts">
  import { signed, t } from "../../../shell/words.svelte";
  import { RESOURCES, type Shown } from "../view";
  import Token from "./Token.svelte";

  let { steps }: { steps: Shown[] } = $props();

  const OF_HOUSES = ["coins", "power", "prestige", "crave"];
</script>

<span>
  {#each steps as { what, amount, to }}
    {#if what === "chronicle"}
      {const sign = $derived(amount > 0 ? "positive" : "negative")}
      <Token name="chronicle-{sign}">{t("a-chronicle", { sign })}</Token>
    {:else}
      <Token name={what}>
        {RESOURCES.some((resource) => resource === what) ? t("resource", { resource: what }) : t(what)}
        {signed(amount)}
        {#if OF_HOUSES.includes(what) && to !== "signer"}({t("target", { to })}){/if}
      </Token>
    {/if}
  {/each}
</span>

<style>
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.7em;
    font-size: 0.8em;
  }
</style>
