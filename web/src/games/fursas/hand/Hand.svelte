<!-- What you can do: your Test if you have one, or else the Tests that you could start. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Emblem from "../../../parts/Emblem.svelte";
  import { refocus } from "../../../parts/refocus";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import Primer from "../table/Primer.svelte";
  import { GM } from "../view";
  import LastRoll from "./LastRoll.svelte";
  import OddsGrid from "./OddsGrid.svelte";
  import SceneRolls from "./SceneRolls.svelte";
  import Tiles from "./Tiles.svelte";
  import Tools from "./Tools.svelte";
  import Tray from "./Tray.svelte";

  /** So many leave room for the primer under them. */
  const FEW_ROLLS = 2;

  const desk = getDesk();
  const roomy = new MediaQuery("min-width: 62rem");
  const seat = $derived(desk.seat);
  const test = $derived(desk.pendingOf(seat));
  /** A phone has no room to show a sum twice. */
  const rollInSight = $derived(!roomy.current && desk.view.rolls.at(-1)?.seat === seat);

  let hand: HTMLElement;

  // A call can put the tray under a finger that was aiming at something else.
  const call = $derived(test?.called ? test.id : null);
  $effect(() => {
    if (call !== null && !untrack(() => desk.subject)) desk.session.guard();
  });

  $effect(() => {
    void [test?.id, test?.base, desk.subject];
    void refocus(hand);
  });
</script>

<section bind:this={hand} class={["surface", { asked: test }]} tabindex="-1" aria-label={t("your-hand")} data-spot="hand">
  <div class="inside" role="group" aria-disabled={!desk.session.ready}>
    {#if seat === null}
      <p class="aside"><img src={art("candle")} alt="" />{t("you-watch")}</p>
    {:else}
      {#if desk.proxy !== null}
        <p class="proxy">
          <Emblem {seat} />
          <b class="clipped">{t("playing-for", { name: desk.session.name(seat) })}</b>
          <button class="button small" onclick={() => desk.playFor(null)}>{t("back-to-screen")}</button>
        </p>
      {/if}
      {#if !desk.view.people[seat].present}
        <p class="aside"><img src={art("chair")} alt="" />{t("seat-is-away")}</p>
        <button class="button primary" onclick={() => desk.play({ type: "return", seat })}>{t("come-back")}</button>
      {:else}
        {#if seat === GM}<Tools folded={!!test} roomy={roomy.current} />{:else}<LastRoll {seat} brief={!!test || rollInSight} />{/if}
        {#if test}
          {#key test.id}<Tray {test} />{/key}
        {:else}
          <Tiles {seat} />
        {/if}
      {/if}
    {/if}
    {#if roomy.current}
      {#if test?.odds && desk.throwing !== "outcome"}
        <OddsGrid {test} chances={test.odds.every_exploit} />
      {:else}
        {#if desk.view.rolls.length}<SceneRolls />{/if}
        {#if !test && desk.view.rolls.length <= FEW_ROLLS}<div class="primer"><h2>{t("primer")}</h2><Primer /></div>{/if}
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    position: sticky;
    z-index: 10;
    bottom: 0;
    max-height: 72dvh;
    padding: 0.5rem 0.6rem max(0.6rem, env(safe-area-inset-bottom));
    overflow-y: auto;
    border: 3px solid var(--paper-shade);
    border-bottom-width: 0;
    border-radius: 1rem 1rem 0 0;
    background: var(--paper);
    box-shadow: 0 -4px 16px #0007;
    color: var(--ink);
  }

  .asked {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--outline), 0 -2px 22px #f2b63299;
  }

  .inside {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .primer {
    display: grid;
    gap: 0.5rem;
    margin-top: 0.4rem;
    padding-top: 0.7rem;
    border-top: 2px solid var(--paper-shade);
  }

  h2 {
    font-size: 1.25rem;
  }

  .aside {
    justify-content: center;
    font-weight: 800;
  }

  .aside img {
    width: 2.4rem;
  }

  .proxy {
    padding: 0.25rem 0.3rem 0.35rem 0.5rem;
    border-radius: 0.7rem;
    background: var(--plum-light);
    color: var(--on-dark);
  }

  .proxy b {
    flex: 1;
  }

  @media (min-width: 38rem) and (max-height: 32rem) {
    section {
      top: var(--bar);
      height: calc(100dvh - var(--bar));
      max-height: none;
    }
  }

  @media (min-width: 62rem) {
    section {
      top: calc(var(--bar) + 0.75rem);
      height: calc(100dvh - var(--bar) - 1.5rem);
      max-height: none;
      padding: 0.9rem;
      border-bottom-width: 3px;
      border-radius: 1rem;
    }

    .inside {
      gap: 0.8rem;
    }
  }

  @media (max-width: 19rem) {
    section {
      position: relative;
      top: 0;
      height: auto;
      max-height: none;
      padding-inline: 10px;
    }

    p {
      flex-wrap: wrap;
    }
  }
</style>
