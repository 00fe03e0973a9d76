<!-- The reign's scores, a column for each house. Only the first `shown` lines are written yet. -->
<script lang="ts" module>
  import type { Score, ScoreLine } from "../view";

  const KINDS: ScoreLine["what"][] = ["agenda", "coins", "open-agenda", "power", "ability"];

  const kindsIn = (scores: Score[]) => KINDS.filter((kind) => scores.some(({ lines }) => lines.some(({ what }) => what === kind)));

  /** The kinds of points, then the places, then what they earn. */
  export const linesIn = (scores: Score[]) => kindsIn(scores).length + 2;
</script>

<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { local, signed, t } from "../../../shell/words.svelte";
  import { piece } from "../drawings";
  import Honours from "../Honours.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";

  let { game, shown }: { game: Game; shown: number } = $props();

  const PIECES = { agenda: "screen", coins: "coin", "open-agenda": "chronicle-positive", power: "power", ability: "ability" };

  const scores = $derived(game.view.scores);
  const kinds = $derived(kindsIn(scores));
  const placed = $derived(shown > kinds.length);
  const sum = (score: Score, of: string[]) => score.lines.reduce((points, line) => points + (of.includes(line.what) ? line.points : 0), 0);
</script>

{#snippet heading(name: string, key: string)}
  <th scope="row"><img src={piece(name)} alt="" />{t(key)}</th>
{/snippet}

<table>
  <thead>
    <tr>
      <td></td>
      {#each scores as { seat, place } (seat)}
        <th scope="col" class={{ winner: placed && place === 1 }}>
          <Emblem {seat} size="2.6em" /><bdi class="clipped">{game.name(seat)}</bdi>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each kinds as kind, index (kind)}
      <tr class={{ unwritten: index >= shown }} data-line={kind}>
        {@render heading(PIECES[kind], `score-${kind}`)}
        {#each scores as score, column (score.seat)}
          <td class={{ winner: placed && score.place === 1 }}>
            {#if index < shown}
              <div style:animation-delay="{column * 180}ms">
                {#each score.lines.filter(({ what }) => what === kind) as line}
                  {#if kind === "agenda"}
                    <Piece name="agenda-{score.agenda}" --piece="1.9em" />
                    <small>{t("agenda", { agenda: score.agenda })}</small>
                    <small>{t("agenda-count", { agenda: score.agenda, count: line.count ?? 0 })}</small>
                  {:else if line.resource}
                    <small><Piece name={line.resource} label={t("open-agenda-named", { resource: line.resource, sign: line.sign! })} count={signed(line.points)} /></small>
                  {:else if line.title}
                    <small class="clipped" title={local(line.title)}>{local(line.title)}</small>
                  {:else}
                    <small><Piece name={PIECES[kind]} count={line.count} /></small>
                  {/if}
                {/each}
                <b>{signed(sum(score, [kind]))}</b>
              </div>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
    <tr class="total">
      {@render heading("points", "points")}
      {#each scores as score (score.seat)}
        <td class={{ winner: placed && score.place === 1 }} data-points={score.seat}><b>{sum(score, kinds.slice(0, shown))}</b></td>
      {/each}
    </tr>
    <tr class={{ unwritten: !placed }}>
      {@render heading("prestige", "score-place")}
      {#each scores as score (score.seat)}
        <td class={{ winner: placed && score.place === 1 }}>
          {#if placed}<div><b class={["place", { last: score.last }]}>{score.last ? t("last-place") : t("place", { place: score.place })}</b></div>{/if}
          {#if shown > kinds.length + 1}<div data-honours><Honours of={score} gain /></div>{/if}
        </td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    height: 100%;
    border-collapse: collapse;
    line-height: 1.1;
    table-layout: fixed;
    text-align: center;
  }

  thead td {
    width: 4.4em;
  }

  th,
  td {
    padding: 0.3em 0.05em;
    transition: background 0.8s, opacity 0.4s;
  }

  th :global(:is(img, svg)) {
    margin: 0 auto 0.1em;
  }

  bdi {
    display: block;
    font-size: 0.88em;
    font-weight: 900;
  }

  tbody tr {
    height: 3.3em;
    border-top: 1px solid #b58a3a66;
  }

  [data-line="agenda"] {
    height: 5.6em;
  }

  tbody th {
    font-size: 0.66em;
    font-weight: 800;
  }

  tbody th img {
    width: 2.3em;
  }

  .unwritten th {
    opacity: 0.35;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    animation: pop 0.4s backwards;
  }

  small {
    max-width: 100%;
    white-space: nowrap;
    color: var(--ink-soft);
    font-size: 0.68em;
    font-weight: 700;
  }

  b {
    font-size: 1.15em;
    font-weight: 900;
  }

  .total {
    border-top: 3px double #8a5a0a;
  }

  .total b,
  .place {
    font: 800 1.8em/1 var(--display);
    font-variant-numeric: lining-nums;
  }

  .place {
    color: var(--red);
    font-size: 1.35em;
  }

  .place.last {
    font-size: 1em;
    line-height: 1.5;
  }

  .winner {
    background: var(--highlight);
  }

  @media (max-width: 30rem) {
    thead td {
      width: 3.3em;
    }

    small {
      font-size: 0.64em;
      letter-spacing: -0.02em;
    }
  }
</style>
