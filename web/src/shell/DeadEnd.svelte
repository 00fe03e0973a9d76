<!-- A page that cannot be shown: why, and a way out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import hero from "./art/hero.svg";

  let { why, children }: { why: string; children: Snippet } = $props();
</script>

<main class="stack">
  <img src={hero} alt="" />
  <h1>{why}</h1>
  {@render children()}
</main>

<style>
  main {
    max-width: 28rem;
    margin: 3rem auto;
    padding: 1rem;
    text-align: center;
  }

  h1 {
    font-size: 1.5rem;
  }
</style>
