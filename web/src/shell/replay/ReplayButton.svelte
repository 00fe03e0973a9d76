<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { visit } from "../route.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table }: { table: Table } = $props();
</script>

{#if table.frame && (table.frame.over || table.frame.match > 1)}
  <button class={["button", { small: table.sheet === "menu" }]} onclick={() => visit(`r/${table.id}`)}>
    <Icon name="film" />
    {t(table.frame.over ? "replay-watch" : "replay-watch-earlier")}
  </button>
{/if}
