<!-- What is happening, or whose turn it is, in letters that can be read from a sofa. -->
<script lang="ts">
  import Countdown from "../../parts/Countdown.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import logo from "../art/logo.svg";
  import type { Session } from "../session/session.svelte";
  import type { Table } from "../session/table.svelte";
  import type { Told } from "../types";
  import { t, titleOf } from "../words.svelte";

  /** Without `turns`, whom the game waits for says nothing, and the latest news stands in. */
  let { table, session, turns }: { table: Table; session: Session; turns: boolean } = $props();

  const about = (seats: number[], key: string) => ({
    seats,
    words: t(key, { count: seats.length, names: session.names(seats) }),
  });

  const told = (event: Told) => ({ seats: "seat" in event.args ? [Number(event.args.seat)] : [], words: session.say(event) });

  const line = $derived.by(() => {
    const [event, request] = [session.beat?.event, table.frame?.undo?.request];
    if (table.heldUp) return about([], table.heldUp);
    if (table.connection.lost) return about([], "reconnecting");
    if (event) return told(event);
    if (session.result) return session.result.winners.length ? about(session.result.winners, "winners") : about([], "screen-over");
    if (session.paused) return about([], "paused");
    if (request) return { seats: [request.seat], words: t("undo-asked", { seat: session.name(request.seat) }) };
    if (session.holding.length) return about([], "screen-debate");
    if (turns && session.waiting.length) return about(session.waiting, "screen-turn");
    return session.log.length ? told(session.log.at(-1)!) : { seats: [], words: "" };
  });
  const clock = $derived(session.waiting.map((seat) => session.clockEnds(seat)).find((ends) => ends !== null));
</script>

<header class={{ long: line.words.length > 48, telling: session.beat }}>
  <h1 aria-live="polite">
    {#each line.seats as seat (seat)}<Emblem {seat} size="1.3em" />{/each}
    <span>{line.words}</span>
  </h1>
  {#if clock}<Countdown ends={clock} />{/if}
  <p><img src={logo} alt="" />{titleOf()}</p>
</header>

<style>
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.6em;
    padding: 0 1.2rem;
    background: #1b0f1e;
    box-shadow: 0 0.15rem 0 var(--gold-dark);
    font-size: calc(var(--bar) * 0.56);
  }

  h1 {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
    color: var(--gold);
    font-size: 1em;
  }

  .telling h1 {
    color: var(--on-dark);
  }

  .long h1 {
    font-size: 0.66em;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    color: var(--on-dark-soft);
    font: 800 0.6em var(--display);
  }

  img {
    width: 1.6em;
  }
</style>
