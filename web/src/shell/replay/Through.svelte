<!-- A viewpoint's badge and name. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { t } from "../words.svelte";
  import type { Sitter, Viewpoint } from "./types";

  let { viewpoint, seats }: { viewpoint: Viewpoint; seats: Sitter[] } = $props();
</script>

{#if typeof viewpoint === "number"}
  <Emblem seat={viewpoint} size="1.7em" />
  <bdi class="clipped">{seats[viewpoint].name}</bdi>
{:else}
  {#if viewpoint === "all"}<Icon name="unlocked" />{:else}<Icon name="eye" />{/if}
  <span>{t(viewpoint === "all" ? "replay-all" : "replay-spectator")}</span>
{/if}

<style>
  span {
    min-width: 0;
    overflow: hidden;
    line-height: 1.05;
    text-align: start;
    text-overflow: ellipsis;
  }
</style>
