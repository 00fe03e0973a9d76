<!-- Mutes the page, by a tap or by M. While it is shown, the first gesture also lets the browser make sound. -->
<script lang="ts">
  import { isShortcut } from "./shortcuts";
  import { sound, toggleMute, wakeSound } from "./sound.svelte";

  let { label }: { label: string } = $props();

  function onkeydown(event: KeyboardEvent) {
    wakeSound();
    if (isShortcut(event) && !event.repeat && event.key.toLowerCase() === "m") toggleMute();
  }
</script>

<svelte:window {onkeydown} onpointerup={wakeSound} />

<button aria-label={label} title={label} aria-pressed={sound.muted} onclick={toggleMute}>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="M3 9.5h3.5L11.5 5v14l-5-4.5H3Z" fill="currentColor" />
    <path d={sound.muted ? "m16 9.5 5 5m0-5-5 5" : "M15 9q2.5 3 0 6m3-9q5 6 0 12"} fill="none" />
  </svg>
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
  }

  svg {
    width: 1.5rem;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
