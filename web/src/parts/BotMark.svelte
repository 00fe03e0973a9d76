<!-- A bot's head, with a bar lit for each level above `random`. Beside words that say as much, it is `silent`. -->
<script lang="ts">
  import bot from "../shell/art/bot.svg";
  import { t } from "../shell/words.svelte";

  let { level, size = "1.2em", silent = false }: { level: string; size?: string; silent?: boolean } = $props();

  const label = $derived(t(`bot-${level}`));
  const lit = $derived(["easy", "normal", "hard"].indexOf(level));
</script>

<svg viewBox="0 0 68 40" style:height={size} role="img" aria-label={label} aria-hidden={silent} data-bot={level}>
  {#if !silent}<title>{label}</title>{/if}
  <image href={bot} width="40" height="40" />
  {#each [0, 1, 2] as bar (bar)}
    <rect x={41 + bar * 9.5} y={25 - bar * 9} width="7.5" height={13 + bar * 9} rx="2.5" opacity={bar <= lit ? 1 : 0.22} />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    aspect-ratio: 68 / 40;
    fill: currentColor;
    vertical-align: -0.2em;
  }
</style>
