<!-- A face. Wonders stand under an arch and weapons on a shield; each colour has its own mark. -->
<script lang="ts">
  import { capital, cardName, parse } from "../cards";
  // Printed cards are made from the same shapes. Marks are drawn around the origin.
  import faces from "./faces.json";

  const FIELDS: Record<string, string> = faces.fields;
  const TINCTURES: Record<string, { fill: string; mark: string }> = faces.tinctures;
  const GROUNDS: Record<string, string> = faces.grounds;

  /** `as` is the card that an egg stands for. */
  let { card, as }: { card: string; as?: string } = $props();

  const { colour, family, figure } = $derived(parse(card));
  const tincture = $derived(TINCTURES[colour]);
  const name = $derived(capital(cardName(card)));
</script>

<svg viewBox="0 0 60 80" role="img" aria-label={name} data-card={card}>
  <title>{name}</title>
  <rect x="0.5" y="0.5" width="59" height="79" rx="6" fill="#fffaf0" stroke="#2b1a2e" />
  <path d={FIELDS[family] ?? FIELDS.whole} fill={tincture?.fill ?? GROUNDS[colour] ?? GROUNDS[family]} stroke="#2b1a2e" />
  {#if tincture}
    {const wonder = $derived(family === "wonder")}
    <image href={figure} x="6" y={wonder ? 12 : 7} width="48" height="48" />
    <path d={tincture.mark} transform="translate(30 {wonder ? 68 : 64.5})" fill={colour === "white" ? "#2b1a2e" : "#fffaf0"} />
  {:else}
    {#if family === "egg" || family === "gold"}<path d={faces.rays} fill="#fff" opacity="0.4" />{/if}
    <image href={figure} x="4" y={as ? 6 : 14} width="52" height="52" />
    {#if as}
      <circle cx="41" cy="61" r="16.5" fill="#fffaf0" stroke="#2b1a2e" stroke-width="1.5" />
      <image href={parse(as).figure} x="28" y="48" width="26" height="26" />
    {/if}
  {/if}
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
