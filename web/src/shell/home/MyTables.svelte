<script lang="ts">
  import { tick } from "svelte";
  import Armed from "../../parts/Armed.svelte";
  import { isDone, type MyTable, myTables } from "../herald/tables.svelte";
  import { t, titleOf } from "../words.svelte";
  import TableCard from "./TableCard.svelte";

  /** Beyond this, tables that neither call nor hold a campaign are folded away. */
  const MOST_SHOWN = 4;

  let asking = $state<string>();
  let forgotten = $state.raw<{ id: string; game: string; restore(): void }[]>([]);
  let heading = $state<HTMLElement>();

  const rank = (table: MyTable) => (table.calls.length ? (table.alone ? 1 : 0) : isDone(table) ? 3 : 2);
  const tables = $derived(myTables.all.toSorted((a, b) => rank(a) - rank(b)));
  const shown = $derived(tables.filter((table, place) => place < MOST_SHOWN || rank(table) === 0 || (table.known.campaign && !isDone(table))));
  const folded = $derived(tables.filter((table) => !shown.includes(table)));
  const calling = $derived(tables.filter(({ calls }) => calls.length).length);
  const asked = $derived(tables.find(({ id }) => id === asking));

  async function forget({ id, game }: MyTable) {
    asking = undefined;
    forgotten = [...forgotten, { id, game: titleOf(game ?? "") || "Tablée", restore: myTables.forget(id) }];
    await tick();
    heading?.focus({ preventScroll: true });
  }

  function restore(table: (typeof forgotten)[number]) {
    table.restore();
    forgotten = forgotten.filter((other) => other !== table);
    heading?.focus({ preventScroll: true });
  }
</script>

{#snippet list(tables: MyTable[])}
  <ul>
    {#each tables as table (table.id)}
      <TableCard {table} onforget={() => (isDone(table) && !table.known.campaign && !table.glance?.campaign ? forget(table) : (asking = table.id))} />
    {/each}
  </ul>
{/snippet}

{#if tables.length || forgotten.length}
  <section class="stack" aria-labelledby="my-tables">
    <header>
      <h2 id="my-tables" tabindex="-1" bind:this={heading}>{t("your-tables")}</h2>
      <p role="status">{myTables.stale ? t("tables-stale") : calling ? t("tables-calling", { count: calling }) : ""}</p>
    </header>
    {@render list(shown)}
    {#each forgotten as table (table.id)}
      <p class="row" role="status">
        {t("table-forgotten", { game: table.game })}
        <Armed><button class="button small" onclick={() => restore(table)}>{t("restore-table")}</button></Armed>
      </p>
    {/each}
    {#if folded.length}
      <details>
        <summary>{t("more-tables", { count: folded.length })}</summary>
        {@render list(folded)}
      </details>
    {/if}
  </section>
{/if}

{#if asked}
  {#await import("./ForgetTable.svelte") then { default: ForgetTable }}
    <ForgetTable table={asked} onforget={() => forget(asked)} onclose={() => (asking = undefined)} />
  {/await}
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.9rem;
  }

  header p {
    color: var(--gold);
    font-weight: 800;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.7rem 1rem;
  }

  summary {
    width: fit-content;
    padding: 0.7rem 0.25rem;
    color: var(--on-dark-soft);
    font-weight: 800;
    cursor: pointer;
  }

  details {
    margin-top: -0.5rem;
  }
</style>
