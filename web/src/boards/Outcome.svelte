<!-- Who won, and everyone's score. -->
<script lang="ts">
  import Emblem from "../parts/Emblem.svelte";
  import Winners from "../parts/Winners.svelte";
  import type { Session } from "../shell/session/session.svelte";
  import type { Result } from "../shell/types";
  import { figure } from "./naming";

  let { session, result }: { session: Session; result: Result } = $props();

  const won = (seat: number) => result.winners.includes(seat);
  const scored = $derived(result.scores.flatMap((score, seat) => (score === null ? [] : [{ seat, score }])));
  // In some games the lowest score wins, and in others a score only repeats who won.
  const sign = $derived(scored.some((one) => won(one.seat) && scored.some((other) => other.score > one.score)) ? -1 : 1);
  const ranked = $derived(scored.toSorted((a, b) => +won(b.seat) - +won(a.seat) || sign * (b.score - a.score)));
  const telling = $derived(scored.some(({ score }) => score !== 0 && score !== 1));
</script>

<section data-outcome {@attach (node) => node.scrollIntoView({ block: "nearest" })}>
  <Winners {session} {result} />
  {#if telling}
    <ol>
      {#each ranked as { seat, score } (seat)}
        <li class={{ won: won(seat) }}><Emblem {seat} /><bdi class="clipped">{session.name(seat)}</bdi><b>{figure(score)}</b></li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 2.5rem;
    max-width: calc(100% - 1rem);
    margin-inline: auto;
    padding: 0.4rem 1.5rem 0.9rem;
    border: 2px solid var(--gold);
    border-radius: 1rem;
    background: radial-gradient(circle at 50% 0, var(--plum-light), var(--night));
    box-shadow: var(--lift);
    animation: rise 0.4s;
    scroll-margin-top: calc(var(--bar) + 1rem);
  }

  /* Several laurels keep to one row. */
  section :global(.winners:has(.row > :nth-child(3)) .row) {
    zoom: 0.6;
  }

  ol {
    display: grid;
    flex: 0 1 15rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    min-width: 0;
    margin-top: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.15rem 0.7rem 0.15rem 0.25rem;
    border-radius: 1rem;
    background: #ffffff14;
    font-weight: 800;
  }

  .won {
    background: var(--gold);
    color: var(--outline);
  }

  b {
    margin-inline-start: auto;
    font-weight: 900;
  }
</style>
