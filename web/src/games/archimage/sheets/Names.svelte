<!-- Some seats, each with its badge. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import type { Game } from "../view";

  let { game, seats }: { game: Game; seats: number[] } = $props();
</script>

<span class="names">
  {#each seats as seat (seat)}
    <span><Emblem {seat} size="1.25em" /><bdi class="clipped">{game.name(seat)}</bdi></span>
  {/each}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
    font-weight: 800;
  }

  .names {
    flex-wrap: wrap;
    gap: 0.15em 0.7em;
  }
</style>
