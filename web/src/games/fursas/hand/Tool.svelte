<script lang="ts">
  import { art } from "../art";

  let { picture, label, onclick }: { picture: string; label: string; onclick(): unknown } = $props();
</script>

<button type="button" class="button" {onclick}><img src={art(picture)} alt="" />{label}</button>

<style>
  button {
    flex-direction: column;
    justify-content: start;
    gap: 0.1rem;
    min-width: 0;
    padding: 0.25rem var(--tool-sides, 0.2rem);
    font-size: var(--tool-words, 0.85rem);
  }

  img {
    width: var(--tool, 2.8rem);
  }
</style>
