<!-- A browser may hold the only key to a seat, so this says what would be lost, and shows the links that bring it back. -->
<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import { titleOf } from "../slow/herald";
  import type { MyTable } from "../slow/tables.svelte";
  import { t } from "../words.svelte";

  let { table, onforget, onclose }: { table: MyTable; onforget(): void; onclose(): void } = $props();

  const { host, seats } = $derived(table.known);
  const campaign = $derived(table.glance?.campaign ?? table.known.campaign);
  let understood = $state(false);

  const linkWith = (keys: Record<string, string>) => new URL(`t/${table.id}#${new URLSearchParams(keys)}`, document.baseURI).href;
  const links = $derived([
    ...Object.entries(seats).map(([seat, name]) => [t("key-of-seat", { name }), linkWith({ seat })]),
    ...(host ? [[t("key-of-host"), linkWith({ host })]] : []),
  ]);
</script>

<Sheet title={t("forget-table-of", { game: titleOf(table.game ?? "") || "Tablée" })} {onclose}>
  <p>{t(campaign ? "forget-campaign-help" : "forget-table-help")}</p>
  {#each links as [label, link] (link)}
    <label class="link"><b>{label}</b><input readonly value={link} onfocus={({ currentTarget }) => currentTarget.select()} /></label>
  {/each}
  {#if campaign}
    <label class="tick"><input type="checkbox" bind:checked={understood} /> {t("forget-campaign-tick")}</label>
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

  .tick {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
  }

  .tick input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--red);
  }

  .button {
    flex: 1 1 auto;
  }
</style>
