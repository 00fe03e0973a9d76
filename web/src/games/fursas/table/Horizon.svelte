<!-- The painted side of the GM's screen, which names the scene. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";

  /** Each scene has a light of its own. */
  const TINTS = [0, -25, 25, -50];

  const desk = getDesk();
  const scene = $derived(desk.view.scene);
</script>

<header data-spot="horizon">
  <img src={art("horizon")} alt="" style:filter="hue-rotate({TINTS[(scene.number - 1) % TINTS.length]}deg)" />
  {#key scene.number}
    <div>
      <small>{t("evening-begins", { evening: desk.view.evening })}{#if scene.title}{" · "}{t("scene", { scene: scene.number })}{/if}</small>
      <h2 class="clipped" dir="auto">{scene.title || t("scene", { scene: scene.number })}</h2>
    </div>
  {/key}
</header>

<style>
  header {
    position: relative;
    height: 3.6rem;
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 45%;
    transition: filter 1s;
  }

  div {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: start;
    padding: 0 0.7rem;
    background: linear-gradient(90deg, #1b1238e6, #1b123866 55%, transparent 80%);
    text-shadow: 0 1px 4px #000, 0 0 2px #000;
    animation: rise 0.5s;
  }

  h2 {
    max-width: 100%;
    font-size: 1.3rem;
    line-height: 1.25;
  }

  small {
    color: #ffd25e;
    font-weight: 800;
  }

  @media (min-width: 62rem) {
    header {
      height: clamp(4.6rem, 32vh - 8.5rem, 11rem);
    }

    div {
      align-content: start;
      padding: 0.6rem 1rem;
      background: linear-gradient(160deg, #1b1238cc, transparent 45%);
    }

    h2 {
      font-size: 2rem;
    }
  }
</style>
