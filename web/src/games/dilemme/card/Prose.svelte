<script lang="ts">
  import type { Bilingual } from "../../../shell/types";
  import { local, typeset } from "../../../shell/words.svelte";

  let { text, initial = false }: { text: Bilingual; initial?: boolean } = $props();

  const paragraphs = $derived(typeset(local(text)).split(/\n\s*\n/));
  // A large initial needs two lines to stand beside, and a letter to be made of.
  const illuminated = $derived(initial && /^\p{L}.{60}/su.test(paragraphs[0]));
</script>

<div class={["prose", { initial: illuminated }]}>
  {#each paragraphs as paragraph}<p>{paragraph}</p>{/each}
</div>

<style>
  .prose {
    display: grid;
    gap: 0.45em;
    font: 500 1.06em/1.27 var(--display);
    overflow-wrap: anywhere;
  }

  .initial p:first-child::first-letter {
    margin-right: 0.3em;
    color: #8a2232;
    font-weight: 800;
    initial-letter: 2;
  }
</style>
