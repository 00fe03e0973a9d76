<!-- Flies each piece to where an event sends it, and on a small screen keeps that place in sight. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Flights from "../../../parts/Flights.svelte";
  import type { Told } from "../../../shell/types";
  import { piece } from "../drawings";
  import type { Game } from "../staging";

  type Route = [piece: string, from: string, to: string];

  let { game }: { game: Game } = $props();
  let flights: Flights<string>;

  const LONGEST_FLIGHT_MS = 900;
  const BETWEEN_PIECES_MS = 90;
  const MOST_PIECES = 6;
  const SEEN_AT: Record<string, string> = {
    "resource-moved": "realm",
    "stability-moved": "realm",
    "chronicle-signed": "realm",
    "vote-counted": "council",
    "all-passed": "council",
  };

  const several = (count: unknown, route: Route): Route[] => Array(Math.min(MOST_PIECES, Number(count))).fill(route);

  function routes({ key, args }: Told): Route[] {
    const house = `house-${args.seat}`;
    switch (key) {
      case "coins-given":
      case "offer-accepted":
        return several(args.coins, ["coin", house, `house-${args.to_seat}`]);
      case "bid-won":
        return several(args.coins, ["coin", house, "card"]);
      case "passer-paid":
        return [["coin", "pool", house], ...several(args.power, ["power", "pool", house])];
      case "stakes-settled":
        return game.view.houses.flatMap(({ stance }, seat) =>
          stance === "aye" || stance === "nay" ? several(2, ["power", `stake-${seat}`, stance === game.view.won ? "pool" : `house-${seat}`]) : [],
        );
      case "resource-moved":
        return [[String(args.resource), "card", `marker-${args.resource}`]];
      case "stability-moved":
        return [["stability", "card", "marker-stability"]];
      case "chronicle-signed":
        return [[`chronicle-${args.sign}`, house, `chronicles-${args.resource}`]];
      case "house-gains":
        return several(args.count, Number(args.amount) > 0 ? [String(args.what), "card", house] : [String(args.what), house, "card"]);
      case "key-turned":
        return [["key", "card", house]];
      case "time-passes":
        return args.skull ? [["skull", "card", "time"]] : [];
      default:
        return [];
    }
  }

  $effect(() => {
    const beat = game.beat;
    if (!beat) return;
    untrack(() => {
      document.querySelector(`[data-spot="${SEEN_AT[beat.event.key]}"]`)?.scrollIntoView({ block: "nearest" });
      const milliseconds = Math.min(LONGEST_FLIGHT_MS, beat.milliseconds);
      routes(beat.event).forEach((route, index) => flights.launch(...route, milliseconds, index * BETWEEN_PIECES_MS));
    });
  });
</script>

<Flights bind:this={flights}>
  {#snippet children(name: string)}<img src={piece(name)} alt="" />{/snippet}
</Flights>

<style>
  img {
    width: 2.4rem;
  }
</style>
