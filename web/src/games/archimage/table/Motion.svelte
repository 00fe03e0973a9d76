<!-- Flies chips and cards to where each event sends them. -->
<script lang="ts">
  import Motion, { type Route } from "../../../parts/Motion.svelte";
  import type { Told } from "../../../shell/types";
  import { art } from "../cards";
  import type { Game } from "../view";

  let { game }: { game: Game } = $props();

  function route({ key, args }: Told): Route<string> | undefined {
    const [stack, cards] = [`stack-${args.seat}`, `cards-${args.seat}`];
    if ("total" in args || key === "fee-paid") return ["chip", stack, "pot"];
    if (key.startsWith("pot-") || key === "chips-returned") return ["chip", "pot", stack];
    if (key === "flower-sacrificed") return ["flower", cards, "stock"];
    if (key === "card-drawn") return ["back", "stock", cards];
  }

  function routes(event: Told): Route<string>[] {
    const way = route(event);
    // One more chip each time that the amount doubles.
    const count = Math.floor(Math.log2(Number(event.args.amount) || 1)) + 1;
    return way ? Array(count).fill(way) : [];
  }
</script>

<Motion session={game} {routes} longest={650} gap={60}>
  {#snippet children(drawing: string)}<img src={art(drawing)} alt="" width={drawing === "chip" ? 26 : 44} />{/snippet}
</Motion>
