<!-- Flies cards, coins, letters and caravels to where each event sends them. -->
<script lang="ts">
  import Motion, { type Route } from "../../../parts/Motion.svelte";
  import type { Told } from "../../../shell/types";
  import { art } from "../cards";
  import type { Game } from "../view";
  import Card from "./Card.svelte";
  import Ship from "./Ship.svelte";

  type Cargo = { card: string } | { drawing: string } | { ship: number };

  let { game }: { game: Game } = $props();

  function routes({ key, args }: Told): Route<Cargo>[] {
    const card = { card: String(args.card) };
    const [quay, troupe, purse] = [`quay-${args.city}`, `troupe-${args.seat}`, `purse-${args.seat}`];
    const coins = (from: string, to: string): Route<Cargo>[] => Array(Number(args.ecus ?? 1)).fill([{ drawing: "ecu" }, from, to]);
    switch (key) {
      case "sailed":
        return [[{ ship: Number(args.seat) }, `seat-${args.seat}`, `port-${args.city}`]];
      case "actor-joins":
      case "acrobat-joins":
        return [[card, quay, troupe]];
      case "actor-walks-out":
        return [[card, quay, "deck"]];
      case "sent-to-court":
        return [[card, troupe, "king"]];
      case "cat-used":
        return [[card, troupe, "deck"]];
      case "magpie-used":
        return [[{ drawing: "magpie" }, quay, `quay-${args.other_city}`]];
      case "clash-echoes":
        return ["comedy", "tragedy"].filter((mood) => args[mood]).map((mood) => [{ drawing: `mask-${mood}` }, quay, "king"]);
      case "request-drawn":
      case "your-request":
        return [[{ drawing: "request" }, "king", troupe]];
      case "purse-taken":
        return coins(quay, purse);
      case "stage-pays":
        return coins("stage", purse);
      case "ecu-stolen":
        return coins(`purse-${args.other_seat}`, purse);
      case "fee-paid":
        return coins(purse, "king");
      default:
        return [];
    }
  }
</script>

<Motion session={game} {routes} longest={1000} gap={110}>
  {#snippet children(cargo: Cargo)}
    {#if "card" in cargo}
      <div class="card"><Card card={cargo.card} view={game.view} /></div>
    {:else if "ship" in cargo}
      <div><Ship seat={cargo.ship} /></div>
    {:else}
      <div><img src={art(cargo.drawing)} alt="" /></div>
    {/if}
  {/snippet}
</Motion>

<style>
  div {
    width: 2.6rem;
  }

  .card {
    width: 4.2rem;
  }
</style>
