<!-- A number: usual ones are a tap away, and any other can be typed. -->
<script lang="ts">
  import Pad from "../hand/Pad.svelte";

  type Props = { label: string; value: number | null; usual: number[]; least?: number; most?: number; required?: boolean };
  let { label, value = $bindable(), usual, least = 0, most = 99, required = true }: Props = $props();

  const id = $props.id();
</script>

<div class="figure">
  <label for={id}>{label}</label>
  <Pad {label} numbers={usual} {value} signs={least < 0} columns={usual.length > 8 ? Math.ceil(usual.length / 2) : usual.length} onchoose={(chosen) => (value = chosen)} />
  <input {id} type="number" bind:value min={least} max={most} {required} />
</div>

<style>
  .figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem;
    align-items: center;
    gap: 0.15rem 0.4rem;
  }

  label {
    grid-column: 1 / -1;
    font-weight: 800;
  }

  .figure input[type="number"] {
    padding: 0 0.3rem;
    font-weight: 900;
    text-align: center;
  }
</style>
