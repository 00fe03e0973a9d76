<!-- Who got out, how fast each played, and a pace to try next. It waits a moment, so that the last fall is seen. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import Icon from "../../../parts/Icon.svelte";
  import Winners from "../../../parts/Winners.svelte";
  import type { Result } from "../../../shell/types";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import type { Game } from "../view";
  import Records from "./Records.svelte";

  let { game, result }: { game: Game; result: Result } = $props();

  const view = $derived(game.view);
  const saved = $derived(view.pawns.filter(({ fate }) => fate === "escaped").length);
  const suggested = $derived(view.suggested_pace!);
  const pace = $derived(Number(game.options.pace));
  const headline = $derived.by(() => {
    const players = view.pawns.length;
    if (view.mode === "endless") return t("end-endless", { phases: Math.max(...view.pawns.map(({ phases }) => phases)) });
    if (view.mode === "coop") return t(result.winners.length ? "all-saved" : "some-saved", { saved, players });
    if (!result.winners.length) return t("all-lost");
    return view.mode === "teams" ? t("end-team", { team: view.pawns[result.winners[0]].team + 1 }) : null;
  });
</script>

<div class={["ending", { daylight: view.exit && result.winners.length }]}>
  <div class="stack">
    {#if headline}<h1>{headline}</h1>{:else}<Winners session={game} {result} />{/if}
    <ul>
      {#each view.pawns as pawn, seat (seat)}
        <li class={pawn.fate}>
          <img src={art(`runner-${seat}`)} alt="" />
          <b><Emblem {seat} size="1.1em" /><bdi class="clipped">{game.name(seat)}</bdi></b>
          <span>{view.exit ? t(`fate-${pawn.fate}`) : t("phases", { phases: pawn.phases })}</span>
          {#if pawn.usual}<small data-table-only>{t("own-pace", { pace: Math.round((10 * pawn.spent) / pawn.usual) / 10 })}</small>{/if}
        </li>
      {/each}
    </ul>
    <div class="panel stack" data-table-only>
      <p>{t(suggested === pace ? "pace-suits" : suggested > pace ? "pace-more" : "pace-less", { suggested, pace })}</p>
      {#if game.host && suggested !== pace}
        <button class="button primary" onclick={() => game.rematch({ options: { pace: suggested } })}>
          <Icon name="hourglass" />{t("rematch-at", { pace: suggested })}
        </button>
      {/if}
    </div>
    {#if view.mode === "endless"}<Records {game} />{/if}
  </div>
</div>

<style>
  .ending {
    position: absolute;
    inset: 0;
    display: grid;
    padding: 1rem 0.75rem 1.75rem;
    overflow-y: auto;
    background: url("../art/lava.svg") bottom / 12rem repeat-x, linear-gradient(#140d22f2 35%, #6d1220f2 80%, #d6401b);
    animation: dawn 0.5s 1.2s backwards;
  }

  .daylight {
    background:
      radial-gradient(90% 26% at 20% 104%, #3f9a4c 70%, #0000 70.5%),
      radial-gradient(90% 30% at 90% 104%, #5cb85c 70%, #0000 70.5%),
      linear-gradient(#1c5c96, #4aa8de 60%, #fff6c9);
  }

  .ending > .stack {
    width: min(100%, 36rem);
    margin: auto;
    text-align: center;
  }

  h1 {
    color: var(--gold);
    font-size: clamp(1.7rem, 7cqw, 2.8rem);
    text-shadow: 0 2px 0 var(--ink), 0 0 12px var(--ink);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    width: 6.7rem;
    padding: 0.4rem 0.3rem;
    border-radius: 0.8rem;
    background: #140d22c8;
    font-size: 0.85rem;
  }

  img {
    width: clamp(3rem, 10cqh, 5.5rem);
  }

  .escaped img {
    animation: cheer 0.4s 12 alternate;
  }

  .fallen img {
    filter: saturate(0.4);
    rotate: 160deg;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.25em;
    max-width: 100%;
  }

  small {
    color: var(--on-dark-soft);
  }

  @keyframes dawn {
    from {
      opacity: 0;
      visibility: hidden;
    }
  }

  @keyframes cheer {
    to {
      translate: 0 -0.5rem;
      rotate: -8deg;
    }
  }
</style>
