<!-- Carries things across the screen, between elements marked with `data-spot`. -->
<script lang="ts" generics="Cargo">
  import type { Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";

  type Point = { x: number; y: number };
  type Flight = { cargo: Cargo; from: Point; to: Point; milliseconds: number; delay: number };

  let { children }: { children: Snippet<[Cargo]> } = $props();
  let flights = $state.raw<Flight[]>([]);

  function centre(spot: string): Point | undefined {
    const box = document.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  export function launch(cargo: Cargo, origin: string, target: string, milliseconds: number, delay = 0): void {
    const [from, to] = [centre(origin), centre(target)];
    if (from && to && !prefersReducedMotion.current) flights = [...flights, { cargo, from, to, milliseconds, delay }];
  }

  function fly(node: HTMLElement, flight: Flight): void {
    const at = ({ x, y }: Point) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
    const path = [
      { translate: at(flight.from), scale: 0.7, opacity: 0.6 },
      { translate: at(flight.from), scale: 1.2, opacity: 1, offset: 0.25, easing: "ease-in-out" },
      { translate: at(flight.to), scale: 0.75, opacity: 1, offset: 0.9 },
      { translate: at(flight.to), scale: 0.5, opacity: 0 },
    ];
    node.animate(path, { duration: flight.milliseconds, delay: flight.delay }).onfinish = () =>
      (flights = flights.filter((other) => other !== flight));
  }
</script>

{#each flights as flight (flight)}
  <div aria-hidden="true" {@attach (node) => fly(node, flight)}>{@render children(flight.cargo)}</div>
{/each}

<style>
  div {
    position: fixed;
    z-index: 30;
    top: 0;
    left: 0;
    opacity: 0;
    filter: drop-shadow(0 4px 5px #0008);
    pointer-events: none;
  }
</style>
