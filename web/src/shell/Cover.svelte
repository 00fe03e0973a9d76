<script lang="ts">
  import { coverOf } from "./games";

  let { game }: { game: string } = $props();

  const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
</script>

{#await coverOf(game)}<img src={BLANK} alt="" />{:then src}<img {src} alt="" />{/await}

<style>
  img {
    width: 100%;
    aspect-ratio: 16 / 9;
    background: var(--outline);
    object-fit: cover;
  }
</style>
