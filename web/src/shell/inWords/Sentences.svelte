<script lang="ts">
  import type { Sentence } from "./types";

  let { sentences }: { sentences: Sentence[] } = $props();
</script>

<ol>
  {#each sentences as { text, tone }}
    <li class={tone}>{text}</li>
  {/each}
</ol>

<style>
  li {
    padding: 0.12rem 0;
    white-space: pre-line;
  }

  .strong,
  .heading {
    font-weight: 900;
  }

  .heading:not(:first-child) {
    margin-top: 0.4rem;
  }

  .minor {
    color: var(--ink-soft);
  }

  .story {
    margin: 0.3rem 0;
    padding-left: 0.7rem;
    border-left: 0.2rem solid var(--gold);
  }
</style>
