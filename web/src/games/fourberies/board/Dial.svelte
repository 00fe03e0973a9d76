<!-- The King's needle, drawn around the origin: tragedy on the left, comedy on the right. -->
<script lang="ts">
  import { art } from "../cards";

  let { needle, length }: { needle: number; length: number } = $props();

  const [INNER, OUTER] = [40, 62];
  const step = $derived(90 / length);
  const spaces = $derived(Array.from({ length }, (_, n) => [n + 1, -n - 1]).flat());

  const angleOf = (space: number) => (space - Math.sign(space) / 2) * step;

  function point(degrees: number, radius: number): [number, number] {
    return [radius * Math.sin((degrees * Math.PI) / 180), -radius * Math.cos((degrees * Math.PI) / 180)];
  }

  function sector(space: number): string {
    const [from, to] = [angleOf(space) - step / 2, angleOf(space) + step / 2];
    const outer = `M${point(from, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${point(to, OUTER)}`;
    return `${outer}L${point(to, INNER)}A${INNER} ${INNER} 0 0 0 ${point(from, INNER)}Z`;
  }

  const shade = (space: number) =>
    space > 0 ? `hsl(40 92% ${72 - (20 * space) / length}%)` : `hsl(252 42% ${54 + (22 * space) / length}%)`;
</script>

<g stroke="#2b1a2e" stroke-linejoin="round">
  <path d="M-66 3V0A66 66 0 0 1 66 0V3Z" fill="#c98a1b" stroke-width="2" />
  <path d="M-40 0A40 40 0 0 1 40 0Z" fill="#f8eed7" />
  {#each spaces as space (space)}
    {const [x, y] = $derived(point(angleOf(space), (INNER + OUTER) / 2 + 0.5))}
    {const here = $derived(space === needle)}
    <path d={sector(space)} fill={here ? "#fff" : shade(space)} />
    <text {x} {y} font-size={Math.min(here ? 17 : 12, step)} fill={here || space > 0 ? "#2b1a2e" : "#fff"}>
      {Math.abs(space)}
    </text>
  {/each}
  <image href={art("mask-tragedy")} x="-33" y="-22" width="19" />
  <image href={art("mask-comedy")} x="14" y="-22" width="19" />
  <path class="needle" d="M-2.6 0V-31H-6L0-44 6-31H2.6V0Z" fill="#d9403a" stroke-width="1.4" style:rotate="{angleOf(needle)}deg" />
  <circle r="5" fill="#f2b632" stroke-width="1.5" />
</g>

<style>
  text {
    stroke: none;
    font-weight: 900;
    text-anchor: middle;
    dominant-baseline: central;
  }

  path {
    transition: fill 0.6s;
  }

  .needle {
    transition: rotate 0.9s cubic-bezier(0.3, 1.4, 0.5, 1);
  }
</style>
