<!-- The replay's own icons, drawn like those of parts/Icon.svelte. -->
<script lang="ts">
  const PATHS = {
    film: "M3 5h18v14H3Zm7 4v6l5-3Z",
    first: "M6 5v14M19 5l-9 7 9 7Z",
    back: "m15 5-7 7 7 7",
    forward: "m9 5 7 7-7 7",
    last: "M18 5v14M5 5l9 7-9 7Z",
    save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
    unlocked: "M6 11h12v9H6Zm2.5 0V7a3.5 3.5 0 0 1 6.8-1.2",
  };

  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
</style>
