<!-- Saved Tests, each one tap from the tray. The GM's are grouped by figure. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import { GM } from "../view";
  import Tile from "./Tile.svelte";

  let { seat }: { seat: number } = $props();

  const desk = getDesk();
  const saved = $derived(desk.view.people[seat].saved.toSorted((one, other) => one.figure.localeCompare(other.figure)));
</script>

<header>
  <h2>{t(seat === GM ? "your-figures" : "your-tests")}</h2>
  {#if seat === GM}
    <button class="button small screen" aria-pressed={desk.behindScreen} onclick={() => (desk.behindScreen = !desk.behindScreen)}>
      <img src={art("screen")} alt="" />{t("behind-screen")}{#if desk.behindScreen}<Icon name="check" />{/if}
    </button>
  {/if}
  <button class="button small" aria-label={t(seat === GM ? "edit-figures" : "my-character")} onclick={() => desk.open({ is: "character", seat })}>
    <Icon name="pen" />{#if seat !== GM}{t("my-character")}{/if}
  </button>
</header>
{#if saved.length}
  <div class="tiles">
    {#each saved as test}<Tile {test} onclick={() => desk.declare(seat, test)} />{/each}
  </div>
{:else}
  <p class="help">{t(seat === GM ? "no-figure-yet" : "no-test-yet")}</p>
{/if}
<div class="pair">
  <button class="button" onclick={() => desk.declare(seat, {})}><img src={art("die")} alt="" />{t("quick-test")}</button>
  <button class={["button", { primary: !saved.length }]} onclick={() => desk.open({ is: "new-test", seat })}>
    <img src={art("notes")} alt="" />{t("new-test")}
  </button>
</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  h2 {
    flex: 1;
    font-size: 1.25rem;
  }

  img {
    width: 1.6rem;
  }

  .screen[aria-pressed="true"] {
    background: var(--plum-light);
    color: var(--on-dark);
  }

  .tiles,
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.45rem 0.4rem;
  }

  .pair button {
    padding-inline: 0.3rem;
  }

  .tiles {
    max-height: 24dvh;
    margin: -0.3rem;
    padding: 0.3rem 0.3rem 0.5rem;
    overflow-y: auto;
  }

  @media (min-width: 62rem) {
    .tiles {
      max-height: none;
    }
  }

  @media (max-width: 19rem) {
    header {
      flex-wrap: wrap;
    }

    h2 {
      flex-basis: 100%;
    }

    .tiles,
    .pair {
      grid-template-columns: minmax(0, 1fr);
      max-height: none;
    }
  }
</style>
