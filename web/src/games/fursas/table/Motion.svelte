<!-- Follows the log: flies each Fursa that moves, and heralds what the coins alone would not tell. -->
<script lang="ts">
  import Flights from "../../../parts/Flights.svelte";
  import { onNews } from "../../../parts/news.svelte";
  import { upTo } from "../../../parts/numbers";
  import { tempo } from "../../../shell/preferences.svelte";
  import type { Told } from "../../../shell/types";
  import { getDesk } from "../desk.svelte";
  import { picture } from "../telling";
  import Coin, { type Mint } from "./Coin.svelte";

  const FLIGHT_MS = 750;
  const HERALD_MS = 4500;
  const HERALDED = /^(disaster-struck|flaw-rewarded|fursas-lost|effect-cancelled|exploit-countered|(pool|personal|roll)-corrected)$/;

  const desk = getDesk();
  let flights: Flights<Mint>;
  let news = $state.raw<Told[]>([]);
  let heralded = $state.raw<Told[]>([]);

  function route({ key, args }: Told): [string, string] | undefined {
    const reserve = args.reserve === "personal" ? `personal-${key === "disaster-struck" ? 0 : args.seat}` : String(args.reserve);
    const place = args.seat === desk.seat ? "hand" : `seat-${args.seat}`;
    if (key === "fursas-staked") return [reserve, place];
    if (key === "fursas-gained" || key === "fursas-returned") return ["centre", reserve];
    if (key === "fursas-lost") return ["centre", "horizon"];
    if (key === "fursas-taken-unseen" || key === "pool-emptied") return [reserve, "horizon"];
    if (key === "effect-cancelled" || key === "exploit-countered") return [reserve, "centre"];
    if (key === "disaster-struck") return [reserve, `seat-${args.seat}`];
  }

  function fly(event: Told) {
    const [path, pace] = [route(event), tempo()];
    if (!path || !pace) return;
    const { reserve, seat, count = 1 } = event.args;
    const mint = reserve !== "personal" ? (reserve as Mint) : event.key === "disaster-struck" ? 0 : Number(seat);
    for (const place of upTo(Number(count))) flights.launch(mint, ...path, FLIGHT_MS * pace, (place - 1) * 110 * pace);
  }

  onNews(desk.session, (fresh) => {
    news = fresh;
    fresh.forEach(fly);
    const notable = fresh.filter(({ key }) => HERALDED.test(key));
    if (notable.length) heralded = notable.slice(-2);
  });

  $effect(() => {
    if (!heralded.length) return;
    const timer = setTimeout(() => (heralded = []), HERALD_MS);
    return () => clearTimeout(timer);
  });
</script>

<Flights bind:this={flights}>
  {#snippet children(mint: Mint)}<Coin {mint} size="3rem" />{/snippet}
</Flights>

<p class="unseen" aria-live="polite">{news.map((event) => desk.session.say(event)).join(" ")}</p>
<div class="herald" aria-hidden="true">
  {#each heralded.slice(0, 1) as first (first)}
    <!-- One banner, however much it tells, so that it leaves the pools in sight. -->
    <p class={{ grim: first.key === "disaster-struck" }}>
      {#if picture(first)}<img src={picture(first)} alt="" />{/if}{heralded.map((event) => desk.session.say(event)).join("\n")}
    </p>
  {/each}
</div>

<style>
  .herald {
    position: fixed;
    z-index: 15;
    top: calc(var(--bar) + 0.25rem);
    right: 0.4rem;
    left: 0.4rem;
    display: grid;
    justify-items: center;
    font-size: 0.9rem;
    pointer-events: none;
  }

  .herald p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 36rem;
    padding: 0.25rem 0.8rem 0.25rem 0.4rem;
    border: 2px solid var(--ink);
    border-radius: 0.8rem;
    background: var(--paper);
    box-shadow: var(--lift);
    color: var(--ink);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: pre-line;
    animation: pop 0.25s;
  }

  .herald .grim {
    background: var(--red);
    color: #fff;
  }

  img {
    flex: none;
    width: 2.3rem;
  }

  @media (min-width: 62rem) {
    .herald {
      top: calc(var(--bar) + 6rem);
      right: 45%;
      left: 2rem;
      font-size: 1.15rem;
    }
  }
</style>
