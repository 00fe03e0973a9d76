<script lang="ts">
  import hero from "./art/hero.svg";
  import { coverOf } from "./games";

  let { game }: { game: string } = $props();
</script>

<img src={coverOf(game) ?? hero} class={{ borrowed: !coverOf(game) }} alt="" />

<style>
  img {
    width: 100%;
    aspect-ratio: 16 / 9;
    background: var(--ink);
    object-fit: cover;
  }

  .borrowed {
    object-fit: contain;
  }
</style>
