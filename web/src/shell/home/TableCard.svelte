<script lang="ts">
  import Icon, { type IconName } from "../../parts/Icon.svelte";
  import Cover from "../Cover.svelte";
  import { wordsFor } from "../herald/herald";
  import { isDone, type MyTable, myTables } from "../herald/tables.svelte";
  import { inPage } from "../route.svelte";
  import { listed, t, titleOf } from "../words.svelte";

  let { table, onforget }: { table: MyTable; onforget(): void } = $props();

  const { id, glance, calls, seats, known } = $derived(table);
  const game = $derived(table.game ?? "");
  const title = $derived(titleOf(game) || "Tablée");
  const named = (numbers: number[]) => listed([...new Set(numbers)].map((seat) => glance?.seats[seat]?.name ?? ""));

  const people = $derived.by(() => {
    if (!glance) return listed(known.people ?? []);
    const others = glance.seats.flatMap((seat, number) => (seat && !seats.includes(number) ? [number] : []));
    const own = seats.length > 1 ? t("playing-as", { names: named(seats) }) : "";
    return [own, others.length ? t("playing-with", { names: named(others) }) : ""].filter(Boolean).join(" · ");
  });

  const [icon, status] = $derived.by((): [IconName, string] => {
    if (table.code) return ["close", t(table.code === "no-such-table" ? "stage-gone" : "stage-unreadable")];
    if (!glance) return ["hourglass", t("stage-unknown")];
    if (calls.length) {
      const [{ kind }] = calls;
      const wanted = calls.filter((call) => call.kind === kind).map(({ seat }) => seat);
      const words = seats.length > 1 && kind === "turn" ? t("call-turn-of", { names: named(wanted) }) : wordsFor(calls[0]);
      return [kind === "whisper" ? "chat" : "bell", words];
    }
    if (!seats.length && !known.host) return ["eye", t("stage-unseated")];
    const { stage, waiting, winners } = glance;
    if (stage === "lobby") return ["people", t("stage-lobby", { taken: glance.seats.filter(Boolean).length, seats: glance.seats.length })];
    if (stage === "paused") return ["pause", t("stage-paused")];
    if (stage === "between") return ["book", t("stage-between")];
    if (stage === "playing") return waiting.length ? ["hourglass", t("stage-waiting", { names: named(waiting) })] : ["play", t("stage-playing")];
    if (seats.length === 1 && winners.includes(seats[0])) return ["check", t("stage-won")];
    return ["check", winners.length ? t("stage-won-by", { names: named(winners), count: winners.length }) : t("stage-over")];
  });
  const enter = inPage(() => myTables.enter(id));
</script>

<li class={{ calling: calls.length, done: isDone(table) }} data-table={id}>
  <svelte:element this={table.code ? "div" : "a"} class="card" {...table.code ? {} : { href: `t/${id}`, onclick: enter }}>
    <Cover {game} />
    <span class="words">
      <span class="title">{title}{#if glance?.campaign ?? known.campaign}{" "}<em>{t("a-campaign")}</em>{/if}</span>
      <b><Icon name={icon} /><span>{status}</span></b>
      <small>{people}</small>
    </span>
  </svelte:element>
  <button aria-label={t("forget-table-of", { game: title })} title={t("forget-table")} onclick={onforget}><Icon name="close" /></button>
</li>

<style>
  li {
    --soft: var(--on-dark-soft);
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border: 2px solid #ffffff1f;
    border-radius: 0.9rem;
    background: var(--plum);
    container-type: inline-size;
  }

  li:has(a:hover) {
    filter: brightness(1.08);
  }

  .card {
    display: grid;
    grid-template-columns: min(5.5rem, 24vw) minmax(0, 1fr);
    border-radius: 0.78rem 0 0 0.78rem;
    text-decoration: none;
  }

  .card :global(img) {
    height: 100%;
    aspect-ratio: 1;
    border-radius: inherit;
  }

  .words {
    display: grid;
    align-content: center;
    gap: 0.1rem;
    padding: 0.45rem 0 0.45rem 0.75rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .title {
    font: 800 1.2rem/1.1 var(--display);
  }

  em {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--soft);
    font: 800 0.72rem Nunito, sans-serif;
    vertical-align: 0.15em;
    white-space: nowrap;
  }

  b {
    display: flex;
    gap: 0.3rem;
    font-size: 0.95rem;
  }

  small {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    color: var(--soft);
  }

  button {
    display: grid;
    align-self: start;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 0.78rem;
    color: var(--soft);
    font-size: 0.85rem;
  }

  .calling {
    --soft: #4a3320;
    border-color: var(--ink);
    background: linear-gradient(#ffd970, var(--gold));
    box-shadow: 0 0 0 2px #ffe28a, 0 0 22px #f2b63277;
    color: var(--ink);
  }

  .calling b {
    font-size: 1.15rem;
    font-weight: 900;
  }

  .calling b :global(svg) {
    transform-origin: 50% 15%;
    animation: ring 0.7s 0.3s 2;
  }

  .done {
    background: #ffffff08;
  }

  .done :global(img) {
    filter: saturate(0.35) brightness(0.8);
  }

  /* Large text on a small screen needs all the width. */
  @container (max-width: 16rem) {
    .card {
      grid-template-columns: minmax(0, 1fr);
    }

    .card :global(img) {
      display: none;
    }

    button {
      width: 44px;
      height: 44px;
    }
  }

  @keyframes ring {
    25% {
      rotate: 18deg;
    }

    75% {
      rotate: -18deg;
    }
  }
</style>
