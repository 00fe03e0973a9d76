<!-- Ten faces to tap, and ten more if the first calls for a second die. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Die from "../table/Die.svelte";

  let { onchoose }: { onchoose(faces: number[]): unknown } = $props();

  const desk = getDesk();
  let first = $state<number | null>(null);

  function choose(face: number) {
    if (!desk.session.ready) return;
    if (first === null && desk.view.dice.open_faces.includes(face)) {
      first = face;
      desk.session.guard(); // the second half of a double tap is not a second die
    } else {
      onchoose(first === null ? [face] : [first, face]);
    }
  }
</script>

<p aria-live="polite">
  {first === null ? t("which-face") : t("which-second-face", { first })}
  {#if first !== null}<button type="button" onclick={() => (first = null)}>{t("cancel")}</button>{/if}
</p>
<div role="group" aria-label={t("faces")}>
  {#each upTo(10) as face}
    <button type="button" aria-label={String(face)} onclick={() => choose(face)}>
      <Die {face} role={first === null ? "first" : first === 1 ? "down" : "up"} />
    </button>
  {/each}
</div>

<style>
  p {
    font-size: 0.85rem;
    font-weight: 800;
    text-align: center;
  }

  p button {
    margin-left: 0.5rem;
    text-decoration: underline;
    min-height: 2.75rem;
  }

  div {
    --die: 2.7rem;
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }

  div button {
    display: grid;
    justify-items: center;
    min-height: 2.75rem;
  }

  @media (max-width: 19rem) {
    div {
      --die: 2rem;
    }
  }
</style>
