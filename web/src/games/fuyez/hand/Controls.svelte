<!-- The dock. It keeps one height, and each button its place, so that thumbs learn where to go. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import type { Aiming } from "../aiming.svelte";
  import Tile from "../board/Tile.svelte";
  import { describePaths, nameOf } from "../cards";
  import type { Clock } from "../clock.svelte";
  import { type Game, label } from "../view";
  import ActionButtons from "./ActionButtons.svelte";

  let { game, aiming, clock, afterGame }: { game: Game; aiming: Aiming; clock: Clock; afterGame: Snippet } = $props();

  const view = $derived(game.view);
  const stage = $derived(game.myTurn ? view.stage : null);
  const asking = $derived.by(() => {
    if (stage === "act") return aiming.tool ?? (aiming.cursor ? "card" : "act");
    if (stage === "pull") return aiming.roped === null ? "rope" : "pull";
    return stage === "pick" ? view.picking : stage;
  });
  const words = $derived({ actions: view.actions, cell: aiming.cursor ? label(aiming.cursor) : "" });
  const fate = $derived(game.seat === null ? "running" : view.pawns[game.seat].fate);
  const hint = $derived.by(() => {
    if (!asking) return fate === "running" ? undefined : t(`you-${fate}`);
    if (asking === "stand" && game.seat === view.first && view.pawns.length > 1) return t("hint-stand-first");
    if (asking === "act" && clock.urgent && view.pawns[game.seat!].row < view.safe_row) return t("hint-doomed");
    if (asking === "act" && !aiming.offered("move")) return t("hint-stuck");
    return view.effect ? t("hint-of-effect", { effect: nameOf(view.effect, view), hint: t(`hint-${asking}`) }) : t(`hint-${asking}`);
  });
</script>

<Dock session={game} prompt={asking ? t(`ask-${asking}`, words) : undefined} {hint} {afterGame}>
  {#snippet action()}
    {#if stage === "stand"}
      <button class="button primary" data-spot="stand" onclick={() => aiming.stand()}>{t("do-stand")}</button>
    {:else if aiming.offered("count")}
      <button class="button loud" data-spot="do-count" onclick={() => aiming.play(aiming.offered("count"))}>{t("do-count")}</button>
    {:else if !game.myTurn}
      {#each view.hand as paths}<span class="held" role="img" aria-label={describePaths(paths)}><Tile {paths} /></span>{/each}
    {/if}
  {/snippet}
  {#if game.seat !== null}
    <div class="tray">
      {#if aiming.ways.length}
        {#each aiming.ways as paths (paths)}
          <button class="way" data-spot="way-{paths}" aria-pressed={paths === aiming.way} aria-label={describePaths(paths)} onclick={() => (aiming.way = paths)}>
            <Tile {paths} />
          </button>
        {/each}
      {:else if stage === "leap"}
        <button class="button loud leap" data-spot="do-leap" onclick={() => aiming.play(aiming.offered("move"))}>{t("do-leap")}</button>
      {:else}
        <ActionButtons {aiming} />
      {/if}
    </div>
  {/if}
</Dock>

<style>
  .tray {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    height: 3.9rem;
  }

  .way {
    flex: 0 1 3.8rem;
    min-width: 0;
    padding: 3px;
    border-radius: 0.6rem;
  }

  .way[aria-pressed="true"] {
    background: #5dffa0;
    color: var(--outline);
    box-shadow: 0 0 0 3px var(--ink);
  }

  .way[aria-pressed="false"] {
    scale: 0.88;
  }

  .held {
    width: 2.8rem;
  }

  .loud {
    background: #c41425;
    color: #fff;
    font-weight: 900;
    animation: pop 0.2s;
  }

  .leap {
    flex: 1;
    height: 3.5rem;
    font-size: 1.6rem;
  }

  /* The guard against double taps is too short to be worth a flicker. */
  .button:disabled {
    opacity: 1;
  }

  @media (max-width: 19rem) {
    .tray {
      flex-wrap: wrap;
      height: auto;
    }
  }
</style>
