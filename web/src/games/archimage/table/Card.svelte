<!-- A face. Wonders stand under an arch and weapons on a shield; each colour has its own mark. -->
<script lang="ts" module>
  const FIELDS: Record<string, string> = {
    wonder: "M4 76V28Q4 4 30 4T56 28V76Z",
    weapon: "M4 4H56V52Q56 70 30 77 4 70 4 52Z",
  };
  const WHOLE_FIELD = "M8 4H52Q56 4 56 8V72Q56 76 52 76H8Q4 76 4 72V8Q4 4 8 4Z";
  const RAYS = "M30 40 20 4H40ZM30 40 56 8V28ZM30 40 56 52V72ZM30 40 40 76H20ZM30 40 4 72V52ZM30 40 4 28V8Z";

  /** Marks are drawn around the origin. */
  const TINCTURES: Record<string, { fill: string; mark: string }> = {
    white: { fill: "#e9e6ee", mark: "M0-5.500a5.5 5.5 0 1 0 .01 0Z" },
    red: { fill: "#d3343f", mark: "M0-6.5 7 5.500H-7Z" },
    blue: { fill: "#2f6fd6", mark: "M-10-1Q-5-8 0-3T10-5V2Q5 8 0 3T-10 5Z" },
    green: { fill: "#238a4b", mark: "M-2.3-6.500H2.300V-2.300H6.500V2.300H2.300V6.500H-2.300V2.300H-6.500V-2.300H-2.300Z" },
    black: { fill: "#2a2230", mark: "M-9-3H9V3H-9Z" },
  };
  const GROUNDS: Record<string, string> = {
    gold: "#f2a51f",
    light: "#ffc53d",
    dark: "#6b3fb0",
    wind: "#7fd3d0",
    element: "#f0d3a2",
  };
</script>

<script lang="ts">
  import { capital, cardName, parse } from "../cards";

  /** `as` is the card that an egg stands for. */
  let { card, as }: { card: string; as?: string } = $props();

  const { colour, family, figure } = $derived(parse(card));
  const tincture = $derived(TINCTURES[colour]);
  const name = $derived(capital(cardName(card)));
</script>

<svg viewBox="0 0 60 80" role="img" aria-label={name} data-card={card}>
  <title>{name}</title>
  <rect x="0.5" y="0.5" width="59" height="79" rx="6" fill="#fffaf0" stroke="#2b1a2e" />
  <path d={FIELDS[family] ?? WHOLE_FIELD} fill={tincture?.fill ?? GROUNDS[colour] ?? GROUNDS[family]} stroke="#2b1a2e" />
  {#if tincture}
    {const wonder = $derived(family === "wonder")}
    <image href={figure} x="6" y={wonder ? 12 : 7} width="48" height="48" />
    <path d={tincture.mark} transform="translate(30 {wonder ? 68 : 64.5})" fill={colour === "white" ? "#2b1a2e" : "#fffaf0"} />
  {:else}
    {#if family === "egg" || family === "gold"}<path d={RAYS} fill="#fff" opacity="0.4" />{/if}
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
