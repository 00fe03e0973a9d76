<!-- A d10. The second die of an open roll is tinted by whether it adds or takes away. -->
<script lang="ts">
  const TINTS = { first: ["#ead9b4", "#fffaf0"], up: ["#d99a1c", "#ffe28a"], down: ["#c2596a", "#ffc9cf"] };

  let { face, role = "first" }: { face: number | string; role?: keyof typeof TINTS } = $props();
</script>

<svg viewBox="0 0 48 48" stroke="#2b1a2e" stroke-width="1.6" stroke-linejoin="round" aria-hidden="true">
  <path d="M24 1.5 46 21v10L24 46.5 2 31V21Z" fill={TINTS[role][0]} />
  <path d="M2 31l7.5-.5L24 39v7.5Z" fill="#2b1a2e22" stroke="none" />
  <path d="M24 1.5 38.5 30.5 24 39 9.5 30.5Z" fill={TINTS[role][1]} />
  <path d="m2 31 7.5-.5M46 31l-7.5-.5M24 39v7.5" />
  <text x="24" y="31.5" font-size={face === 10 ? 15.5 : 19}>{face}</text>
</svg>

<style>
  svg {
    flex: none;
    width: var(--die, 2.5rem);
  }

  text {
    fill: var(--outline);
    font-weight: 900;
    letter-spacing: -0.06em;
    stroke: none;
    text-anchor: middle;
  }
</style>
