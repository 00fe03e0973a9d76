<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";

  let { children }: { children: Snippet } = $props();
</script>

<span>{@render children()}<img src={art("ecu")} alt={t("currency")} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.15em;
    font-weight: 900;
    white-space: nowrap;
  }

  img {
    width: 1.1em;
    height: 1.1em;
  }
</style>
