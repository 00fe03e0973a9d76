<!-- The five resources and stability, with an agenda's zone and the card's hints on them. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";
  import { SIDES } from "../council";
  import { piece, RESOURCE_COLOURS } from "../drawings";
  import Piece from "../Piece.svelte";
  import type { Staged } from "../staging";
  import { type Agenda, ROWS, type Side, type Track } from "../view";
  import Lane, { type Zone, zonesOf } from "./Lane.svelte";

  type Props = { view: Staged; agenda?: Agenda; side?: Side | null; upright?: boolean; onopen(): void };
  let { view, agenda, side = null, upright = false, onopen }: Props = $props();

  const rows = $derived(view.tracks.map(({ row }) => row));
  const zones: Zone[] = $derived(!agenda ? [] : agenda.rows.length ? zonesOf(agenda.rows) : [[Math.min(...rows), Math.max(...rows)]]);
  const card = $derived(view.card?.kind === "dilemma" && !view.tale && !view.ending ? view.card : null);
  const weighed = $derived(view.won ?? side);

  const hintsFor = ({ resource }: Track) =>
    (weighed ? [weighed] : SIDES).flatMap((side) =>
      (card?.[side].hints ?? []).filter(({ what }) => what === resource).map(({ sign }) => ({ side, up: sign === "positive", weighed: weighed !== null })),
    );
  const holders = ({ resource }: Track) =>
    view.houses.flatMap((house, seat) => house.open_agendas.filter((held) => held.resource === resource).map(({ sign }) => ({ seat, sign })));
</script>

<section class={{ upright }} aria-label={t("the-realm")} data-spot="realm">
  <button class="tracks" aria-label={t("about-the-realm")} onclick={onopen}></button>
  <ul>
    {#each view.tracks as track (track.resource)}
      {const { resource, row, up, momentum } = $derived(track)}
      <li style:--colour={RESOURCE_COLOURS[resource]} data-track={resource} data-row={row}>
        <span class="head">
          <img src={piece(resource)} alt="" />
          <b>{t("resource", { resource })}{#if track.steady}<Icon name="lock" />{/if}</b>
          <span class="unseen">{t("marker-state", { row, up: +up, momentum: +momentum })}</span>
        </span>
        <Lane rows={ROWS} {row} {up} {momentum} {zones} hints={hintsFor(track)} spot="marker-{resource}" />
        <span class="past" data-spot="chronicles-{resource}">
          <span class="slots">
            {#each track.chronicles as chronicle}
              {#if chronicle}<img src={piece(`chronicle-${chronicle.sign}`)} alt={t("a-chronicle", { sign: chronicle.sign })} />{:else}<i></i>{/if}
            {/each}
          </span>
          <span class="holders">
            {#each holders(track) as { seat, sign } (sign)}
              <span class={sign}><Emblem {seat} size="1.25em" /><Icon name={sign === "positive" ? "plus" : "minus"} /></span>
            {/each}
          </span>
        </span>
      </li>
    {/each}
    <li class="stability" style:--colour="#b9ab92" data-track="stability" data-row={view.stability.row}>
      <span class="head">
        <img src={piece("stability")} alt="" />
        <b>{t("stability")}</b>
        <span class="unseen">{t("row-of", view.stability)}</span>
      </span>
      <Lane rows={view.stability.rows} row={view.stability.row} spot="marker-stability" />
      <small class="past">{t("abdicates-at-ends")}</small>
    </li>
  </ul>
  {#if agenda}
    <p data-worth={agenda.now}>
      <Piece name="agenda-{agenda.id}" />
      <span class="clipped">{t("zone-of", { agenda: agenda.id, own: +(agenda.id === view.you?.agenda) })}</span>
      <!-- The figure is the server's, and lags while a card's effects are played out. -->
      {#if !view.tale?.effects.length}<b>{t("worth-now", { points: agenda.now })}</b>{/if}
    </p>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.3rem 0.4rem;
    scroll-margin: 4rem 0 11.5rem;
  }

  .tracks {
    position: absolute;
    z-index: 3;
    inset: 0;
    border-radius: 0.8rem;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 2.3rem minmax(0, 1fr) 3.5rem;
    min-height: 1.95rem;
  }

  .head {
    display: flex;
    align-items: center;
  }

  .head img {
    width: 1.7rem;
  }

  .head b {
    position: absolute;
    z-index: 1;
    top: calc(50% - 1.05rem);
    left: 2.55rem;
    display: flex;
    align-items: center;
    font-size: 0.62rem;
    font-weight: 800;
    line-height: 1;
    text-shadow: 0 0 3px #000, 0 0 2px #000;
  }

  .stability .head b {
    left: 3.7rem;
  }

  .stability {
    margin-top: 0.2rem;
  }

  .past {
    display: grid;
    align-content: center;
    justify-items: end;
    font-size: 0.68rem;
  }

  small.past {
    color: var(--on-dark-soft);
    font-size: 0.56rem;
    line-height: 1.05;
    text-align: right;
  }

  .slots,
  .holders,
  .holders span {
    display: flex;
    align-items: center;
  }

  .slots img {
    width: 1.4em;
    min-width: 0;
    height: 1.4em;
    animation: pop 0.6s;
  }

  .slots i {
    width: 1em;
    height: 1.15em;
    margin: 0.125em 0.2em;
    border: 1px solid #fff3;
    border-radius: 2px;
  }

  .holders span {
    border-radius: 0.4em;
    background: #fffaf0;
    color: var(--ink);
    font-size: 0.85em;
  }

  .holders .negative {
    background: #000;
    box-shadow: inset 0 0 0 1px #fff6;
    color: #fff;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    margin-top: 0.25rem;
    padding: 0.1rem 0.5rem 0.1rem 0.25rem;
    border: 1.5px solid #ffd76a;
    border-radius: 0.5rem;
    background: #ffc53d33;
    font-size: 0.8rem;
  }

  p b {
    flex: none;
    margin-left: auto;
    color: #ffe08f;
    font-weight: 900;
  }

  .upright {
    padding: 0.5rem;
  }

  .upright ul {
    grid-template: auto minmax(0, 1fr) auto / repeat(6, minmax(0, 1fr));
    gap: 0.6rem 0;
  }

  .upright li {
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    margin: 0;
  }

  .upright .stability {
    border-left: 1px solid #d9a44144;
  }

  .upright .head {
    flex-direction: column;
  }

  .upright .head img {
    width: clamp(1.6rem, 4.2vh, 2.8rem);
  }

  .upright .head b {
    position: static;
    font-size: clamp(0.62rem, 0.85vw, 0.85rem);
    line-height: 1.2;
  }

  .upright .past {
    align-content: start;
    justify-items: center;
    gap: 0.1rem;
    font-size: 0.95rem;
  }

  .upright .holders {
    gap: 0.15rem;
  }

  .upright small.past {
    font-size: 0.62rem;
    text-align: center;
  }

  .upright p {
    font-size: 0.88rem;
  }

  @media (max-width: 19rem) {
    li {
      grid-template: auto 1.6rem / minmax(0, 1fr) auto;
      margin-bottom: 0.3rem;
    }

    li > :global(:nth-child(2)) {
      grid-area: 2 / 1 / 3 / 3;
    }

    .head img {
      width: 1.3rem;
    }

    .head b {
      position: static;
      margin-left: 0.3em;
      font-size: 0.75rem;
    }

    small.past {
      max-width: 4.5rem;
    }

    p {
      flex-wrap: wrap;
    }

    p .clipped {
      flex: 1 1 70%;
      white-space: normal;
    }
  }
</style>
