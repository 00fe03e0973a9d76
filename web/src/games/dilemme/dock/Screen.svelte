<!-- The player's folding screen: power, coins and the secret agenda. It can be shut against neighbours. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import Tally from "../../../parts/Tally.svelte";
  import { t } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import { piece } from "../drawings";
  import type { Screen } from "../view";

  let { you, desk }: { you: Screen; desk: Desk } = $props();
</script>

<section class={{ veiled: desk.veiled }} aria-label={t("your-screen")}>
  <button class="panels" title={t("open-screen")} data-open="screen" onclick={() => (desk.opened = { sheet: "screen" })}>
    {#if desk.veiled}
      <span></span><span><img src={piece("screen")} alt={t("open-screen")} /></span><span></span>
    {:else}
      <span><img src={piece("power")} alt="" /><b data-own="power"><Tally value={you.power} /></b><small>{t("power")}</small></span>
      <span>
        <img src={piece(you.agenda ? `agenda-${you.agenda}` : "screen")} alt="" />
        <em>{you.agenda ? t("agenda", { agenda: you.agenda }) : ""}</em>
        <small>{t("your-screen")}</small>
      </span>
      <span><img src={piece("coin")} alt="" /><b data-own="coins"><Tally value={you.coins} /></b><small>{t("coins")}</small></span>
    {/if}
  </button>
  <button class="veil" aria-label={t("hide-screen")} title={t("hide-screen")} aria-pressed={desk.veiled} onclick={() => (desk.veiled = !desk.veiled)}>
    <Icon name={desk.veiled ? "eye-shut" : "eye"} />
  </button>
</section>

<style>
  section {
    position: relative;
    display: flex;
    align-items: end;
    gap: 0.25rem;
    width: fit-content;
    height: 2.75rem;
    margin: -2.75rem 0.7rem 0 auto;
  }

  .panels {
    display: grid;
    grid-template-columns: 3.6rem 2.6rem 3.6rem;
    height: 100%;
    filter: drop-shadow(0 0 5px #000c);
  }

  .panels > span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15rem;
    min-width: 0;
    border: 2px solid #d9a441;
    border-radius: 0.9rem 0.9rem 0 0;
    background: linear-gradient(#8e2438, #5c1626);
    box-shadow: inset 0 0 0 1px #2b1a2e;
  }

  .panels > :first-child {
    background: linear-gradient(100deg, #741c2e, #4a1120);
    transform: skewY(-5deg);
    transform-origin: right;
  }

  .panels > :last-child {
    background: linear-gradient(260deg, #741c2e, #4a1120);
    transform: skewY(5deg);
    transform-origin: left;
  }

  .veiled .panels > span {
    background: repeating-conic-gradient(from 45deg, #741c2e 0 25%, #5c1626 0 50%) center / 1rem 1rem;
  }

  img {
    width: 1.35rem;
  }

  :nth-child(2) > img {
    width: 1.7rem;
  }

  b {
    font-size: 1.1rem;
    font-weight: 900;
    line-height: 1;
  }

  small,
  em {
    position: absolute;
    clip-path: inset(50%);
  }

  .veil {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    margin-bottom: 0.15rem;
    border: 1.5px solid #d9a441;
    border-radius: 50%;
    background: var(--ink);
    font-size: 0.85rem;
    position: relative;
  }

  .veil::after {
    position: absolute;
    inset: calc(50% - 22px);
    content: "";
  }

  @media (min-width: 62rem) {
    section {
      flex: none;
      height: auto;
      margin: 0 0 0.4rem;
    }

    .panels {
      grid-template-columns: 4.6rem 6.6rem 4.6rem;
    }

    .panels > span {
      flex-direction: column;
      border-width: 3px;
      border-radius: 2.4rem 2.4rem 0.2rem 0.2rem;
    }

    img {
      width: 2.2rem;
    }

    :nth-child(2) > img {
      width: 3.5rem;
    }

    b {
      font-size: 1.7rem;
    }

    small,
    em {
      position: static;
      clip-path: none;
    }

    small {
      color: #f3d3c4;
      font-size: 0.72rem;
    }

    em {
      color: #ffd97a;
      font: 800 1rem/1.1 var(--display);
    }

    .veil {
      position: absolute;
      top: -0.2rem;
      right: -0.2rem;
    }
  }

  @media (max-width: 19rem) {
    section {
      margin: -2.75rem auto 1.1rem;
    }

    .panels {
      grid-template-columns: 3.4rem 2.2rem 3.4rem;
    }
  }
</style>
