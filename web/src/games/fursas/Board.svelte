<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "../../shell/games";
  import { t } from "../../shell/words.svelte";
  import { Desk, setDesk } from "./desk.svelte";
  import Hand from "./hand/Hand.svelte";
  import Ending from "./sheets/Ending.svelte";
  import Sheets from "./sheets/Sheets.svelte";
  import Centre from "./table/Centre.svelte";
  import Dish from "./table/Dish.svelte";
  import Horizon from "./table/Horizon.svelte";
  import Motion from "./table/Motion.svelte";
  import Plaque from "./table/Plaque.svelte";
  import SceneEffects from "./table/SceneEffects.svelte";
  import type { View } from "./view";

  let { session }: BoardProps<View> = $props();

  const desk = setDesk(untrack(() => new Desk(session)));
</script>

{#if session.result}
  <Ending />
{:else}
  <div class="board">
    <div class="table">
      <Horizon />
      <div class="cloth">
        <div class="dishes"><Dish side="common" /><Dish side="gm" /></div>
        <Centre />
        <SceneEffects />
        <ul class={{ crowded: desk.view.people.length > 4 }} aria-label={t("lobby-seats")}>
          {#each desk.view.people as _, seat}<li><Plaque {seat} /></li>{/each}
        </ul>
      </div>
    </div>
    <Hand />
  </div>
  <Motion />
  {#if desk.subject}
    {#key desk.subject}<Sheets subject={desk.subject} />{/key}
  {/if}
{/if}

<style>
  .board {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    width: min(100%, 40rem);
    margin: 0 auto;
  }

  .table {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    margin-bottom: -1rem;
  }

  .cloth {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    padding: 0.5rem 0.45rem 1.6rem;
    border-top: 0.4rem solid #8a5a36;
    background:
      repeating-linear-gradient(45deg, #ffffff06 0 2px, transparent 2px 5px),
      radial-gradient(90% 70% at 50% 38%, #1f747c, #103f49);
    box-shadow: inset 0 3px 10px #0008;
  }

  .dishes,
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem;
  }

  /* The pools stay in sight, however far the table is scrolled. */
  .dishes {
    position: sticky;
    z-index: 2;
    top: var(--bar);
    margin: -0.5rem -0.45rem -0.2rem;
    padding: 0.45rem 0.45rem 0.15rem;
    background: #134c56;
  }

  .crowded {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  /* A phone on its side. */
  @media (min-width: 38rem) and (max-height: 32rem) {
    .board {
      grid-template: 1fr / minmax(0, 1fr) 22rem;
      width: 100%;
    }

    .table {
      margin: 0;
    }
  }

  @media (min-width: 62rem) {
    .board {
      grid-template: 1fr / minmax(0, 1fr) 25rem;
      gap: 0.75rem;
      width: 100%;
      padding: 0.75rem;
    }

    .table {
      margin: 0;
      overflow: hidden;
      border: 0.5rem solid #8a5a36;
      border-radius: 1.4rem;
      box-shadow: 0 0 0 2px var(--ink), var(--lift);
    }

    .cloth {
      gap: 0.7rem;
      padding: 0.9rem;
    }

    .dishes {
      position: static;
      gap: 1rem;
      margin: 0;
      padding: 0;
      background: none;
    }

    ul {
      gap: 0.5rem;
    }
  }

  @media (max-width: 19rem) {
    .dishes {
      position: static;
    }

    ul,
    .crowded {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
