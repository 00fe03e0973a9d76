<!-- A browser may hold the only key to a seat, so this says what would be lost, and shows the links that bring it back. -->
<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import Tick from "../../parts/Tick.svelte";
  import type { MyTable } from "../herald/tables.svelte";
  import { linkWith } from "../session/keys";
  import { t, titleOf } from "../words.svelte";

  let { table, onforget, onclose }: { table: MyTable; onforget(): void; onclose(): void } = $props();

  const { host, seats } = $derived(table.known);
  const campaign = $derived(table.glance?.campaign ?? table.known.campaign);
  let understood = $state(false);

  const links = $derived([
    ...Object.entries(seats).map(([seat, name]) => [t("key-of-seat", { name }), linkWith(table.id, { seat })]),
    ...(host ? [[t("key-of-host"), linkWith(table.id, { host })]] : []),
  ]);
</script>

<Sheet title={t("forget-table-of", { game: titleOf(table.game ?? "") || "Tablée" })} {onclose}>
  <p>{t(campaign ? "forget-campaign-help" : "forget-table-help")}</p>
  {#each links as [label, link] (link)}
    <label class="link"><b>{label}</b><input readonly value={link} onfocus={({ currentTarget }) => currentTarget.select()} /></label>
  {/each}
  {#if campaign}
    <Tick label={t("forget-campaign-tick")} bind:checked={understood} />
  {/if}
  {#snippet footer()}
    <div class="row">
      <Armed>
        <button class="button" disabled={campaign && !understood} onclick={onforget}>{t("forget-table")}</button>
        <button class="button primary" onclick={onclose}>{t("keep-table")}</button>
      </Armed>
    </div>
  {/snippet}
</Sheet>

<style>
  .link {
    display: grid;
    gap: 0.2rem;
  }

  .button {
    flex: 1 1 auto;
  }
</style>
