<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { drawEmblems } from "../../parts/Emblem.svelte";
  import type { BoardProps } from "../../shell/games";
  import Lectern from "./card/Lectern.svelte";
  import Council from "./council/Council.svelte";
  import Motion from "./council/Motion.svelte";
  import { Desk } from "./desk.svelte";
  import Controls from "./dock/Controls.svelte";
  import Offers from "./dock/Offers.svelte";
  import Screen from "./dock/Screen.svelte";
  import { art, crestOf } from "./drawings";
  import Aftermath from "./ending/Aftermath.svelte";
  import Realm from "./realm/Realm.svelte";
  import Stories from "./realm/Stories.svelte";
  import Throne from "./realm/Throne.svelte";
  import Banners from "./setup/Banners.svelte";
  import Sheets from "./sheets/Sheets.svelte";
  import type { Staged } from "./staging";

  let { session: game, afterGame }: BoardProps<Staged> = $props();

  const desk = untrack(() => new Desk(game));
  const endedBeforeWeCame = untrack(() => game.view.scores.length > 0);
  const roomy = new MediaQuery("(min-width: 62rem) and (min-height: 49rem)");
  drawEmblems((seat) => crestOf(game.view, seat));

  const view = $derived(game.view);
  const own = $derived(game.seat === null ? null : view.houses[game.seat]);
  // A choice marked while waiting is kept for the player's turn, but never for another matter.
  const matter = $derived([view.phase, view.time.skulls.length, view.card?.title.en, own?.stance, own?.stake, own?.has_agenda, own?.open_agendas.length].join());

  // Whoever watches the reign's last moments is left to see its reckoning too. `Aftermath` says when that is done.
  $effect(() => {
    if (!view.scores.length) game.lingering = game.beat !== null;
  });

  $effect(() => {
    void matter;
    desk.picked = desk.pointed = null;
    desk.amount = 0;
  });
</script>

<div class="chamber" style:--backdrop="url({art('chamber')})" data-phase={view.phase}>
  {#if view.scores.length}
    <Aftermath {game} {desk} {afterGame} settled={endedBeforeWeCame} />
  {:else}
    <div class={["board", { gathering: view.phase === "house" }]}>
      {#if view.phase === "house"}
        <div class="banners"><Banners {game} {desk} /></div>
      {:else}
        <div class="throne"><Throne {game} {desk} /></div>
        <div class="lectern"><Lectern {game} {desk} /></div>
        <div class="realm gilded">
          <Realm {view} agenda={desk.agenda} side={desk.side} upright={roomy.current} onopen={() => (desk.opened = { sheet: "realm" })} />
          <Stories {game} {desk} />
        </div>
        <div class="council"><Council {game} {desk} /></div>
      {/if}
      <div class="foot">
        <Offers {game} />
        {#if view.you && own?.present && view.phase !== "house"}<Screen you={view.you} {desk} />{/if}
        <Controls {game} {desk} {afterGame} />
      </div>
    </div>
    <Motion {game} />
  {/if}
</div>

<Sheets {game} {desk} />

<style>
  .chamber {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    background: var(--backdrop) center top / cover;
  }

  .board {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    width: min(100%, 38rem);
    margin: 0 auto;
  }

  .throne,
  .lectern,
  .realm,
  .council,
  .banners {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: 0 0.4rem;
  }

  .throne {
    margin-top: 0.35rem;
  }

  .foot {
    position: sticky;
    z-index: 10;
    bottom: 0;
    margin-top: auto;
    padding-top: 2.75rem;
    pointer-events: none;
  }

  .foot > :global(*) {
    pointer-events: auto;
  }

  .foot :global(.dock) {
    position: relative;
    bottom: 0;
  }

  @media (min-width: 62rem) {
    .board {
      display: grid;
      grid-template:
        "lectern throne" auto
        "lectern realm" 1fr
        "lectern council" auto
        "foot foot" auto / minmax(0, 5fr) minmax(0, 8fr);
      gap: 0.55rem 0.85rem;
      width: 100%;
      max-width: 90rem;
      max-height: 70rem;
      padding: 0.7rem 0.8rem;
    }

    .gathering {
      grid-template: "banners" 1fr "foot" auto / minmax(0, 1fr);
    }

    .throne,
    .lectern,
    .realm,
    .council,
    .banners {
      margin: 0;
    }

    .banners {
      grid-area: banners;
    }

    .throne {
      grid-area: throne;
    }

    .lectern {
      grid-area: lectern;
      contain: size;
    }

    .realm {
      grid-area: realm;
      grid-template-columns: minmax(0, 1fr) minmax(8.5rem, 26%);
    }

    .council {
      grid-area: council;
    }

    .foot {
      display: flex;
      grid-area: foot;
      align-items: stretch;
      gap: 0.85rem;
      bottom: 0.5rem;
      min-height: 8.6rem;
      padding-top: 0.4rem;
    }

    .gathering .foot {
      min-height: 0;
    }

    .foot :global(.dock) {
      flex: 1;
      align-content: center;
      min-width: 0;
      container-type: inline-size;
    }
  }

  /* A laptop's low window: the tracks lie down, and the card takes the width that they spare. */
  @media (min-width: 62rem) and (max-height: 48.99rem) {
    .board:not(.gathering) {
      --tableau: 5.8rem;
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
      row-gap: 0.35rem;
      padding-block: 0.4rem;
    }

    .foot {
      bottom: 0.3rem;
      min-height: 7.4rem;
    }

    .foot :global(.dock) {
      gap: 0;
      padding-block: 0.4rem;
    }
  }

  @media (max-width: 19rem) {
    .foot {
      position: relative;
    }
  }
</style>
