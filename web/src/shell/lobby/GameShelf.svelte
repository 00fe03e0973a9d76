<!-- The games that the table can turn to, by their covers. -->
<script lang="ts">
  import Cover from "../Cover.svelte";
  import type { OfferedGame } from "../types";
  import { t, titleOf } from "../words.svelte";

  type Props = { games: OfferedGame[]; chosen: string; disabled: boolean; onchoose(game: string): unknown };
  let { games, chosen, disabled, onchoose }: Props = $props();
</script>

<fieldset {disabled}>
  <legend>{t("setting-game")}</legend>
  <div>
    {#each games as { id } (id)}
      <button aria-pressed={id === chosen} onclick={() => onchoose(id)}><Cover game={id} /><span>{titleOf(id)}</span></button>
    {/each}
  </div>
  <p class="help">{t("setting-game-help")}</p>
</fieldset>

<style>
  legend {
    padding: 0;
    font-weight: 800;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
    gap: 0.4rem;
    margin: 0.3rem 0;
  }

  button {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    align-items: center;
    overflow: hidden;
    border-radius: 0.55rem;
    background: var(--paper-shade);
    font-size: 0.8rem;
    font-weight: 800;
    line-height: 1.15;
  }

  span {
    padding: 0.3rem 0.15rem;
    overflow-wrap: anywhere;
  }

  [aria-pressed="true"] {
    background: var(--outline);
    box-shadow: 0 0 0 3px #f2b632;
    color: #ffe28a;
  }

  button:disabled:not([aria-pressed="true"]) {
    opacity: 0.6;
  }
</style>
