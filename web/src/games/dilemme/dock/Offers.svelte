<!-- The offer that waits for this player's answer, laid over the dock. -->
<script lang="ts">
  import Armed from "../../../parts/Armed.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { t } from "../../../shell/words.svelte";
  import { promiseInWords } from "../council";
  import Piece from "../Piece.svelte";
  import { uncoverSides } from "../spots";
  import type { Game } from "../staging";

  let { game }: { game: Game } = $props();

  const offers = $derived(game.view.won ? [] : game.view.deals.filter(({ status, to_seat }) => status === "open" && to_seat === game.seat));
  const answerable = (offer: number) => game.ready && game.legal.some((move) => move.type === "accept" && move.offer === offer);
</script>

{#each offers.slice(0, 1) as offer (offer.id)}
  <div class="offer parchment surface" role="alert" data-offer={offer.id} {@attach uncoverSides}>
    <span class="from"><Emblem seat={offer.seat} size="2.4rem" /><Piece name="coin" count={offer.coins} /></span>
    <p>
      {promiseInWords(game, "offer-to-you", offer)}
      <small>{t("offer-binds")} {offers.length > 1 ? t("more-offers", { count: offers.length - 1 }) : ""}</small>
    </p>
    <Armed>
      {#each ["accept", "decline"] as type (type)}
        <button class={["button small", { primary: type === "accept" }]} disabled={!answerable(offer.id)} data-answer={type} onclick={() => game.play({ type, offer: offer.id })}>
          {t(type)}
        </button>
      {/each}
    </Armed>
  </div>
{/each}

<style>
  .offer {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.55rem;
    margin: -2.3rem 0.5rem 2.6rem;
    padding: 0.4rem 0.55rem 0.5rem;
    box-shadow: 0 0 0 3px var(--gold), 0 0 26px 6px #f2b632aa;
    animation: rise 0.35s;
  }

  .from,
  p {
    display: grid;
    grid-row: span 2;
  }

  .from {
    justify-items: center;
  }

  p {
    font-size: 0.92rem;
    font-weight: 900;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--ink-soft);
    font-weight: 600;
  }

  @media (min-width: 62rem) {
    .offer {
      flex: 0 0 min(20rem, 29%);
      grid-template-columns: auto 1fr 1fr;
      align-content: center;
      order: 1;
      margin: 0;
    }

    p {
      grid-area: 1 / 2 / 2 / 4;
    }
  }

  @media (min-width: 62rem) and (max-height: 48.99rem) {
    small {
      display: none;
    }
  }
</style>
