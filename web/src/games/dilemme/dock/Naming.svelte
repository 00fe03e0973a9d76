<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import { type DockProps } from "./asking";

  let { game, afterGame }: DockProps = $props();

  const MOST_SUGGESTED = 4;
  const suggested = $derived(game.movesOf("name").map((move) => String(move.king)).slice(0, MOST_SUGGESTED));
  let king = $state("");

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void game.play({ type: "name", king: king.trim() });
  }
</script>

<Dock session={game} prompt={t("ask-name")} hint={t("name-help")} {afterGame}>
  {#snippet action()}
    <button class="button primary" form="naming" disabled={!king.trim()} data-confirm>{t("crown-him")}</button>
  {/snippet}
  <form id="naming" class="row" {onsubmit}>
    <input bind:value={king} aria-label={t("kings-name")} placeholder={t("kings-name")} dir="auto" autocomplete="off" />
    {#each suggested as name}
      <button type="button" class="button small" data-suggested={name} aria-pressed={king === name} onclick={() => (king = name)}><bdi>{name}</bdi></button>
    {/each}
  </form>
</Dock>

<style>
  input {
    flex: 1 1 20rem;
    font: 800 1.2rem var(--display);
  }
</style>
