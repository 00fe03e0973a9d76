<script lang="ts">
  import { t } from "../words.svelte";
  import type { Section } from "./types";

  let { lines }: { lines: Section["lines"] } = $props();
</script>

<ul>
  {#each lines as { head, text }}
    <li>{#if head}<b>{t("words-about", { what: head, text: "" })}</b>{/if}{text}</li>
  {/each}
</ul>

<style>
  li {
    padding: 0.2rem 0;
    white-space: pre-line;
  }

  b {
    font-weight: 900;
  }
</style>
