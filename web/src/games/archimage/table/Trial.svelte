<!-- The accusation, played out above the table. The dock says it in words, and can skip it. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import { art, capital } from "../cards";
  import type { Game, Trial } from "../view";
  import Flip from "./Flip.svelte";
  import Spread from "./Spread.svelte";

  let { game, trial }: { game: Game; trial: Trial } = $props();

  const verdict = $derived(trial.upheld === undefined ? "pending" : trial.upheld ? "upheld" : "fails");
</script>

{#snippet party(seat: number, role: string)}
  {const hand = $derived(game.view.seats[seat].hand)}
  <div class={["party", role]}>
    <p><Emblem {seat} /><bdi class="clipped">{game.name(seat)}</bdi></p>
    <Spread cards={hand.used} {hand} />
    <small>{capital(local(hand.name))}</small>
  </div>
{/snippet}

<section class={["trial", verdict]}>
  <h2>{t("privilege")}</h2>
  {#each trial.accused as seat (seat)}{@render party(seat, "accused")}{/each}
  <div class="scene">
    <img src={art("throne")} alt="" />
    {#if game.view.stock}<span class="witness"><Flip card={trial.card} held /></span>{/if}
  </div>
  {#key verdict}
    <p class="verdict">
      {#if trial.upheld}<img src={art("crown-gold")} alt="" />{/if}
      {t(`verdict-${verdict}`)}
    </p>
  {/key}
  {@render party(trial.seat, "accuser")}
</section>

<style>
  .trial {
    position: fixed;
    z-index: 9;
    inset: 0;
    display: grid;
    place-content: center;
    place-items: center;
    gap: 1rem;
    padding: var(--bar) 1rem 6rem;
    background: repeating-conic-gradient(#ffffff0d 0 10deg, transparent 0 20deg), radial-gradient(#8c1c33, #1d0710 80%);
    font-size: 1rem;
    text-align: center;
    animation: rise 0.4s;
  }

  h2 {
    color: var(--gold);
    font-size: clamp(1.6rem, 5vw, 2.6rem);
  }

  .party {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    transition: rotate 0.8s, opacity 0.8s, scale 0.8s;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 90vw;
    font-weight: 900;
  }

  .scene {
    display: flex;
    align-items: center;
    gap: 1.5rem;
  }

  .scene img {
    width: min(9rem, 17vh);
    transition: rotate 0.8s cubic-bezier(0.5, 0, 0.6, 1.5);
  }

  .witness {
    width: min(6rem, 12vh);
    filter: drop-shadow(0 0 14px #ffd970);
  }

  .verdict {
    min-height: 3rem;
    font: 800 1.5rem var(--display);
    animation: pop 0.5s;
  }

  .verdict img {
    width: 3rem;
  }

  .upheld .scene img {
    rotate: -75deg;
  }

  .upheld .accused,
  .fails .accuser {
    opacity: 0.5;
    rotate: 6deg;
    scale: 0.85;
  }

  @media (max-height: 42rem) and (min-width: 40rem) {
    .trial {
      grid-auto-flow: row dense;
      grid-template-columns: 1fr auto 1fr;
      gap: 0.3rem 2rem;
      padding-top: calc(var(--bar) + 0.5rem);
    }

    h2,
    .verdict {
      grid-column: 1 / -1;
    }
  }

  @media (max-height: 42rem) and (max-width: 39.99rem) {
    .trial {
      gap: 0.3rem;
    }
  }
</style>
