<!-- A game's `game-rules`: paragraphs, with blank lines between them. -->
<script lang="ts">
  import Emphasis from "../shell/learn/Emphasis.svelte";
  import { maybe, t } from "../shell/words.svelte";

  const rules = $derived(maybe("game-rules")?.split(/\n\s*\n/) ?? []);
</script>

{#if t("game-pitch")}<p class="pitch">{t("game-pitch")}</p>{/if}
{#if rules.length}
  <ol>
    {#each rules as rule}<li><p><Emphasis text={rule} /></p></li>{/each}
  </ol>
{/if}
<p class="help">{t("board-how")}</p>

<style>
  .pitch {
    padding: 0.6rem 0.9rem;
    border-radius: 0.8rem;
    background: var(--plum);
    color: var(--on-dark);
    font: 800 1.2rem/1.2 var(--display);
  }

  ol {
    display: grid;
    gap: 0.7rem;
    counter-reset: rule;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }

  li::before {
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: 2px solid var(--outline);
    border-radius: 50%;
    background: #f2b632;
    color: var(--outline);
    font-weight: 900;
    content: counter(rule);
    counter-increment: rule;
  }
</style>
