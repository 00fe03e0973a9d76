<!-- The way into playing in words: the page's first tab stop, and a key. The rest is loaded on demand. -->
<script lang="ts">
  import { tick } from "svelte";
  import { isShortcut } from "../../parts/shortcuts";
  import { keep, recall } from "../storage";
  import { t } from "../words.svelte";
  import type { WordsProps } from "./types";

  let props: WordsProps = $props();

  /** A board's own sheet, such as a prologue, does not bar the way: the words close it. */
  const SHELL_SHEETS = "dialog[open]:not(main *)";

  let open = $state(recall("localStorage", "words") === true);
  let link: HTMLElement;

  async function show(wanted: boolean) {
    open = wanted;
    keep("localStorage", "words", wanted);
    await tick();
    (wanted ? document.getElementById("words-moves") : link)?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    // A board may have a use of its own for Enter.
    if (event.target === link && event.key === "Enter") event.stopPropagation();
    else if (isShortcut(event, SHELL_SHEETS) && !event.repeat && event.key.toLowerCase() === "w") void show(!open);
  }

  function follow(event: MouseEvent) {
    event.preventDefault();
    void show(true);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<a bind:this={link} class="button primary" href="{location.pathname}#words-moves" aria-keyshortcuts="W" onclick={follow}>
  {t(open ? "words-go-to-moves" : "words-title")}
</a>
{#if open}
  {#await import("./Region.svelte") then { default: Region }}
    {#key props.session}
      {#if props.session}<Region {...props} onclose={() => show(false)} />{/if}
    {/key}
  {/await}
{/if}

<style>
  a {
    position: fixed;
    z-index: 45;
    top: 0.2rem;
    left: 0.4rem;
  }

  a:not(:focus) {
    top: 0;
    translate: 0 -150%;
    transition: none;
  }
</style>
