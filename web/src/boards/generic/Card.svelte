<!-- A card, `--card` wide. With no face it shows its back. Whoever holds it says what it is. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import { rosette } from "../rosettes";
  import type { Face } from "./faces";

  let { face, back }: { face: Face | null; back?: string } = $props();
</script>

<span class="card printed" style:--colour={face?.colour} aria-hidden="true">
  {#if !face}
    <img class="back" src={back} alt="" draggable="false" />
  {:else}
    <span class={["field", { number: !face.picture }]} style:--digits={face.value.length}>
      <img src={face.picture ?? rosette(face.value, "#ffd98a")} alt="" draggable="false" />
      {#if !face.picture}<b class="large">{face.value}</b>{/if}
      {#if face.name}<span class="name" style:--letters={Math.max(...face.name.split(/[ -]/).map((word) => word.length))}><span>{face.name}</span></span>{/if}
    </span>
    {#if face.value}<b class={["corner", { twice: !face.picture }]}>{face.value}</b>{/if}
    {#if face.owner !== undefined}<span class="owner"><Emblem seat={face.owner} size="100%" /></span>{/if}
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--card);
    height: calc(var(--card) * 1.4);
    overflow: hidden;
    border: max(1px, calc(var(--card) / 50)) solid var(--outline);
    border-radius: calc(var(--card) / 10);
    background: #fffaf0;
    box-shadow: 0 calc(var(--card) / 35) calc(var(--card) / 14) #0007;
    container-type: inline-size;
    line-height: 1;
    text-align: center;
  }

  .back {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .field {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    margin: 4.5cqi;
    overflow: hidden;
    border: 1.5cqi solid var(--colour);
    border-radius: 6cqi;
    background: radial-gradient(circle at 50% 48%, #fffaf0 12%, #fffaf000 62%), repeating-conic-gradient(at 50% 48%, #fffaf0b8 0 10deg, #fffaf09c 0 20deg), var(--colour);
  }

  .field img {
    grid-area: 1 / 1;
    width: 100%;
    height: 100%;
    padding: 14cqi 5cqi 3cqi;
    object-fit: contain;
  }

  .number {
    background: repeating-conic-gradient(#fff2 0 10deg, #fff0 0 20deg), var(--colour);
  }

  .number img {
    padding: 0;
  }

  .large {
    display: grid;
    grid-area: 1 / 1;
    place-self: center;
    place-content: center;
    min-width: 50cqi;
    height: 50cqi;
    border: 2cqi solid var(--outline);
    border-radius: 25cqi;
    background: #fffaf0;
    color: var(--outline);
    font-size: min(38cqi, 110cqi / (var(--digits) + 1.4));
    font-weight: 900;
  }

  .name {
    display: grid;
    align-content: center;
    min-height: 25cqi;
    padding: 2cqi 1cqi 1cqi;
    background: var(--colour);
    color: #fff;
    font-size: clamp(11cqi, 140cqi / var(--letters), 18cqi);
    font-weight: 800;
  }

  .name span {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.1;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .corner {
    position: absolute;
    top: 0;
    left: 0;
    min-width: 30cqi;
    max-width: 100%;
    padding: 3cqi 5cqi 2cqi;
    overflow: hidden;
    border-radius: 0 0 12cqi;
    background: #fffaf0;
    color: var(--colour);
    font-size: 26cqi;
    font-weight: 900;
    white-space: nowrap;
  }

  .owner {
    position: absolute;
    top: 1cqi;
    right: 1cqi;
    width: 32cqi;
    height: 32cqi;
  }

  /* On a mat there is room for a picture and a figure. */
  @container (max-width: 2.9rem) {
    .name,
    .large,
    .number img {
      display: none;
    }

    .field img {
      padding: 0;
    }

    .field:has(+ .corner) img {
      padding-top: 30cqi;
    }

    .corner {
      padding: 2cqi 6cqi 0;
      font-size: 46cqi;
    }

    .twice {
      padding: 5cqi 5cqi 3cqi;
      font-size: 52cqi;
      letter-spacing: -0.07em;
    }
  }
</style>
