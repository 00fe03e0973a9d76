<!-- Flies chips and cards to where each event sends them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Flights from "../../../parts/Flights.svelte";
  import type { Told } from "../../../shell/types";
  import { art } from "../cards";
  import type { Game } from "../view";

  let { game }: { game: Game } = $props();
  let flights: Flights<string>;

  const FLIGHT_MS = 650;
  const BETWEEN_CHIPS_MS = 60;

  function route({ key, args }: Told): [drawing: string, from: string, to: string] | undefined {
    const [stack, cards] = [`stack-${args.seat}`, `cards-${args.seat}`];
    if ("total" in args || key === "fee-paid") return ["chip", stack, "pot"];
    if (key.startsWith("pot-") || key === "chips-returned") return ["chip", "pot", stack];
    if (key === "flower-sacrificed") return ["flower", cards, "stock"];
    if (key === "card-drawn") return ["back", "stock", cards];
  }

  function send(event: Told, milliseconds: number): void {
    const way = route(event);
    // One more chip each time that the amount doubles.
    const count = Math.floor(Math.log2(Number(event.args.amount) || 1)) + 1;
    for (let n = 0; way && n < count; n++) flights.launch(...way, Math.min(FLIGHT_MS, milliseconds), n * BETWEEN_CHIPS_MS);
  }

  $effect(() => {
    const beat = game.beat;
    if (beat) untrack(() => send(beat.event, beat.milliseconds));
  });
</script>

<Flights bind:this={flights}>
  {#snippet children(drawing: string)}<img src={art(drawing)} alt="" width={drawing === "chip" ? 26 : 44} />{/snippet}
</Flights>
