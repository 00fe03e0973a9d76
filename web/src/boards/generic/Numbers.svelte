<!-- A list of numbers: chips, or bowls of pebbles. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { t } from "../../shell/words.svelte";
  import { ends, isWhole } from "../data";
  import { placeKey } from "../moves/targets";
  import { figure } from "../naming";
  import { colourOf } from "../rosettes";
  import Bowl from "./Bowl.svelte";
  import type { PieceOf } from "./pieces";
  import Tap from "./Tap.svelte";

  let { piece, small }: { piece: PieceOf<"numbers">; small: boolean } = $props();

  const bowls = $derived(ends(piece.name, "heaps", "pits", "piles", "stacks"));
  const said = (value: number | boolean | null) => (typeof value === "number" ? figure(value) : t(value === null ? "words-none" : value ? "yes" : "no"));
</script>

<ul class={{ small }} style:--abreast={Math.min(6, piece.values.length)}>
  {#each piece.values as value, index}
    <li>
      <Tap target={placeKey(piece.path, index)} label={t("words-about", { what: `${piece.label} ${index + 1}`, text: said(value) })}>
        {#if bowls && isWhole(value) && value >= 0}
          <Bowl count={value} />
        {:else}
          {#key value}
            <span class={["chip", { blank: value === null || value === false }]} style:--colour={typeof value === "number" ? colourOf(value) : "#2e7d3a"} aria-hidden="true">
              {#if typeof value === "number"}{figure(value)}{:else if value}<Icon name="check" />{/if}
            </span>
          {/key}
        {/if}
      </Tap>
    </li>
  {/each}
</ul>
{#if piece.left}<small>{t("board-and-more", { count: piece.left })}</small>{/if}

<style>
  ul {
    --round: 50%;
    --raise: 0.4rem;
    --bowl: clamp(2.8rem, 100cqi / var(--abreast) - 0.8rem, 10rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, center);
    gap: 0.6em 0.5rem;
    max-width: 100%;
  }

  .small {
    --bowl: 2.4rem;
    gap: 0.3em;
  }

  ul:has(:global([data-tap])) {
    --chip: 3rem;
  }

  .chip {
    display: grid;
    place-items: center;
    min-width: var(--chip);
    height: var(--chip);
    padding-inline: 0.3em;
    border: 2px solid var(--outline);
    border-radius: var(--chip);
    outline: 2px dashed #fffaf099;
    outline-offset: -5px;
    background: var(--colour);
    box-shadow: 0 2px 0 var(--outline);
    color: #fff;
    font-size: calc(var(--chip) * 0.42);
    font-weight: 900;
    animation: pop 0.3s;
  }

  .blank {
    border-color: transparent;
    outline-color: #fffaf055;
    outline-offset: -2px;
    background: #0003;
    box-shadow: none;
  }
</style>
