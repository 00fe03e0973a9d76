<!-- Flies each piece to where an event sends it, and on a small screen keeps that place in sight. -->
<script lang="ts">
  import Motion, { type Route } from "../../../parts/Motion.svelte";
  import type { Told } from "../../../shell/types";
  import { piece } from "../drawings";
  import { bringInSight } from "../spots";
  import type { Game } from "../staging";

  let { game }: { game: Game } = $props();

  const MOST_PIECES = 6;
  const SEEN_AT: Record<string, string> = {
    "resource-moved": "realm",
    "stability-moved": "realm",
    "chronicle-signed": "realm",
    "vote-counted": "council",
    "all-passed": "council",
  };

  const several = (count: unknown, route: Route<string>): Route<string>[] => Array(Math.min(MOST_PIECES, Number(count))).fill(route);

  function routes({ key, args }: Told): Route<string>[] {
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

  function routesInSight(event: Told): Route<string>[] {
    if (event.key in SEEN_AT) bringInSight(SEEN_AT[event.key]);
    return routes(event);
  }
</script>

<Motion session={game} routes={routesInSight} longest={900} gap={90}>
  {#snippet children(name: string)}<img src={piece(name)} alt="" />{/snippet}
</Motion>

<style>
  img {
    width: 2.4rem;
  }
</style>
