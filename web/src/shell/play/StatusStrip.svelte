<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table, latecomers }: { table: Table; latecomers: boolean } = $props();

  const trouble = $derived(table.outbox.stuck ? "move-on-hold" : table.connection.lost ? "reconnecting" : null);
  const limit = $derived(table.connection.limit);
  const seat = $derived(table.frame?.seat ?? null);
  const request = $derived(table.frame?.undo?.request);
  const campaign = $derived(table.frame?.campaign);
</script>

<div role="status">
  {#if limit}
    <p class="trouble">{t("socket-held", { limit: limit.code })}</p>
  {:else if table.heldUp}
    <p class="calm">{t(table.heldUp)}</p>
  {:else if trouble}
    <p class="trouble">{t(trouble)}</p>
  {:else if table.leftBehind}
    <p>{t("host-moved-on")} <button class="button small" onclick={() => table.catchUp()}>{t("join-next")}</button></p>
  {:else if request && table.session}
    {#await import("../undo/UndoRequest.svelte") then { default: UndoRequest }}
      {#if request && table.session}{#key request.move}<UndoRequest {table} session={table.session} {request} />{/key}{/if}
    {/await}
  {:else if table.frame?.paused}
    <p>
      {t(table.whyPaused)}
      {#if table.frame.host}
        <button class="button small" onclick={() => table.asHost("POST", "/pause", { paused: false })}>{t("resume")}</button>
      {/if}
    </p>
  {:else if latecomers && table.frame?.started && !table.people.length && !table.frame.over}
    <p>{t("latecomer-watching")}</p>
  {:else if seat !== null && campaign && !campaign.over && table.session?.result && !table.linkOffered}
    <p>
      {t("own-link-prompt")}
      <button class="button small" onclick={() => (table.sheet = "own-link")}>{t("own-link-show")}</button>
      <button class="later" aria-label={t("own-link-later")} onclick={() => table.stopOfferingLink()}><Icon name="close" /></button>
    </p>
  {:else if seat !== null && !latecomers && campaign?.absent.includes(seat) && !table.frame?.over}
    <p>{t("sitting-out")}</p>
  {/if}
</div>

<style>
  div {
    position: relative;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: 0.45rem 0.75rem;
    background: var(--gold);
    color: var(--ink);
    font-weight: 800;
    text-align: center;
  }

  button {
    flex: none;
  }

  .later {
    margin: 0 -0.5rem;
    padding: 0.6rem;
    display: grid;
    place-items: center;
    min-width: 2.75rem;
    min-height: 2.75rem;
  }

  .trouble {
    background: var(--red);
    color: #fff;
  }

  .calm {
    background: var(--highlight);
    font-weight: 700;
  }

  @media (max-width: 19rem) {
    p {
      flex-wrap: wrap;
      gap: 0.3rem;
    }
  }
</style>
