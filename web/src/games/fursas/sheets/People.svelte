<!-- People to tap. With `chosen`, each is a switch. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import Icon from "../../../parts/Icon.svelte";
  import { getDesk } from "../desk.svelte";

  let { label, seats, chosen, onchoose }: { label: string; seats: number[]; chosen?: number[]; onchoose(seat: number): unknown } = $props();

  const desk = getDesk();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each seats as seat (seat)}
      <button type="button" class="button" aria-pressed={chosen?.includes(seat)} onclick={() => onchoose(seat)}>
        <Emblem {seat} />
        <span class="clipped"><bdi>{desk.view.people[seat].character || desk.session.name(seat)}</bdi></span>
        {#if chosen?.includes(seat)}<Icon name="check" />{/if}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 0.25rem;
    font-weight: 800;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: 0.45rem 0.3rem;
  }

  button {
    gap: 0.3rem;
    padding-inline: 0.35rem;
    font-size: 0.9rem;
  }

  span {
    flex: 1;
    text-align: left;
  }

  [aria-pressed="true"] {
    background: var(--gold);
  }
</style>
