<!-- A drawing, and what it means. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { art } from "../art";

  let { picture, children }: { picture: string; children: Snippet } = $props();
</script>

<div class="note"><img src={art(picture)} alt="" /><div>{@render children()}</div></div>

<style>
  .note {
    display: grid;
    grid-template-columns: 3.4rem minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
    overflow-wrap: anywhere;
  }

  img {
    width: 100%;
  }

  div div {
    display: grid;
    align-self: center;
    gap: 0.2rem;
  }

  @media (max-width: 19rem) {
    .note {
      grid-template-columns: minmax(0, 1fr);
    }

    img {
      width: 2.4rem;
    }
  }
</style>
