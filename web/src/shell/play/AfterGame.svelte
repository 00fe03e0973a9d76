<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table }: { table: Table } = $props();
</script>

<div class="row">
  {#if table.frame?.host}
    <button class="button primary" onclick={() => table.asHost("POST", "/rematch")}>
      <Icon name="again" />
      {t("rematch")}
    </button>
    <button class="button" onclick={() => table.asHost("PATCH", "", { game: table.frame?.game })}>{t("another-game")}</button>
  {:else}
    <p>{t("host-chooses-next")}</p>
  {/if}
</div>

<style>
  div {
    justify-content: center;
    text-align: center;
  }
</style>
