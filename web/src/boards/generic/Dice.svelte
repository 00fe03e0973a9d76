<script lang="ts">
  import { t } from "../../shell/words.svelte";
  import { targetKey } from "../moves/targets";
  import { getDesk } from "./desk";
  import type { PieceOf } from "./pieces";
  import Tap from "./Tap.svelte";

  let { piece }: { piece: PieceOf<"dice"> } = $props();

  /** Each face's pips, on a square of three by three. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const TILTS = [-5, 4, -2, 7, -7];

  const desk = getDesk();
  const { naming, drawings } = $derived(desk.reading);
</script>

<div class="dice">
  {#each piece.values as value, index}
    {const label = $derived(value === null ? t("board-face-down") : t("board-die", { value: naming.plain(value) }))}
    <Tap target={targetKey("die", piece.path, index)} {label}>
      {#key value}
        <svg viewBox="0 0 60 60" aria-hidden="true" style:rotate="{TILTS[index % TILTS.length]}deg">
          <rect x="4" y="7" width="52" height="51" rx="11" fill={value === null ? "#3a2440" : "#d9c69c"} stroke="#2b1a2e" stroke-width="2.5" />
          <rect x="4" y="2" width="52" height="51" rx="11" fill={value === null ? "#6b4a75" : "#fffaf0"} stroke="#2b1a2e" stroke-width="2.5" />
          {#if typeof value === "string"}
            <image href={drawings.of(value).picture} x="10" y="8" width="40" height="40" />
          {:else if value !== null && PIPS[value]}
            {#each PIPS[value] as pip (pip)}
              <circle cx={17 + (pip % 3) * 13} cy={14.5 + Math.floor(pip / 3) * 13} r={value === 1 ? 7 : 4.7} fill={value === 1 ? "#b3303c" : "#2b1a2e"} />
            {/each}
          {:else if value !== null}
            <text x="30" y="28" font-size={Math.min(30, 70 / String(value).length)}>{value}</text>
          {/if}
        </svg>
      {/key}
    </Tap>
  {/each}
</div>

<style>
  .dice {
    --round: 0.8rem;
    --raise: 0.5rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, center);
    gap: calc(var(--die) / 7);
  }

  svg {
    width: var(--die);
    filter: drop-shadow(0 2px 2px #0006);
    animation: roll 0.5s ease-out;
  }

  text {
    font-weight: 900;
    dominant-baseline: central;
    fill: var(--outline);
    text-anchor: middle;
  }

  @keyframes roll {
    from {
      transform: translateY(-40%) rotate(-250deg) scale(0.5);
    }
  }
</style>
