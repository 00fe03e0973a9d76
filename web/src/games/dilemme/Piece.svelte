<!-- A piece that sits in a line of text, with a figure beside it if it has one. -->
<script lang="ts">
  import { piece } from "./drawings";

  let { name, label = "", count }: { name: string; label?: string; count?: number | string } = $props();
</script>

<span title={label || undefined}>
  <img src={piece(name)} alt={label} />{#if count !== undefined}<b>{count}</b>{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.12em;
    vertical-align: middle;
  }

  img {
    width: var(--piece, 1.35em);
    height: var(--piece, 1.35em);
  }

  b {
    font-family: Nunito, sans-serif;
    font-weight: 900;
  }
</style>
