<!-- A secret agenda: its zone on a small track, and what it pays. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { t } from "../../../shell/words.svelte";
  import { piece } from "../drawings";
  import Piece from "../Piece.svelte";
  import { type Agenda, ROWS } from "../view";

  let { agenda }: { agenda: Agenda } = $props();

  const rows = upTo(ROWS);
  const scores = (row: number) => agenda.rows.includes(row);
  const edge = (row: number) => scores(row) && !(scores(row - 1) && scores(row + 1));
</script>

<span class="agenda">
  <img src={piece(`agenda-${agenda.id}`)} alt="" />
  <span class="words"><b>{t("agenda", { agenda: agenda.id })}</b> <small>{t("agenda-aim", { agenda: agenda.id })}</small></span>
  <span class={["track", { spread: !agenda.rows.length }]} aria-hidden="true">
    {#each rows as row (row)}<i class={{ scores: scores(row) }}>{edge(row) ? row : ""}</i>{/each}
  </span>
  <span class="pays">
    <span class="scale">
      {#if agenda.rows.length}
        <small>{t("markers")}</small>
        {#each agenda.points as points, count}<span><small>{count}</small><b>{points}</b></span>{/each}
      {:else}
        <small>{t("point-per-row")}</small>
      {/if}
    </span>
    <span class="scale">
      <Piece name="coin" label={t("most-coins")} />
      {#each agenda.coins as points, rank}<span><small>{t("place", { place: rank + 1 })}</small><b>{points}</b></span>{/each}
    </span>
  </span>
</span>

<style>
  .agenda {
    display: grid;
    grid-template-columns: 3.3em minmax(0, 1fr);
    align-items: center;
    gap: 0.2em 0.6em;
    line-height: 1.05;
    text-align: left;
  }

  img {
    grid-row: span 3;
    width: 100%;
  }

  .words b {
    font: 800 1.15em/1 var(--display);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.74em;
    font-weight: 700;
  }

  .track {
    position: relative;
    display: flex;
    gap: 1px;
  }

  i {
    flex: 1 1 0;
    min-width: 0;
    height: 1.45em;
    border-radius: 2px;
    background: color-mix(in srgb, var(--ink) 15%, transparent);
    font-size: 0.62em;
    font-style: normal;
    font-weight: 900;
    line-height: 1.5;
    text-align: center;
    white-space: nowrap;
  }

  .scores {
    background: var(--gold);
    color: var(--outline);
    box-shadow: inset 0 0 0 1px #8a5a0a;
  }

  /* A double arrow: the wider, the better. */
  .spread::after {
    position: absolute;
    inset: -1px 8%;
    clip-path: polygon(0 50%, 5% 0, 5% 30%, 95% 30%, 95% 0, 100% 50%, 95% 100%, 95% 70%, 5% 70%, 5% 100%);
    background: var(--gold-dark);
    content: "";
  }

  .pays {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    font-size: 0.9em;
  }

  .scale {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  .scale > span {
    display: grid;
    min-width: 1.1em;
    text-align: center;
  }

  .scale b {
    font-weight: 900;
  }

  @media (max-width: 19rem) {
    .agenda {
      grid-template-columns: minmax(0, 1fr);
    }

    img {
      grid-row: auto;
      width: 2.4em;
    }

    .pays,
    .scale {
      flex-wrap: wrap;
    }

    .scale {
      gap: 0.2em;
    }

    .scale > small {
      flex-basis: 100%;
    }
  }
</style>
