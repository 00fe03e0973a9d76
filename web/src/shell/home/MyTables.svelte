<script lang="ts">
  import Cover from "../Cover.svelte";
  import { knownTables } from "../session/keys";
  import type { OfferedGame } from "../types";
  import { listed, t } from "../words.svelte";

  let { games }: { games: OfferedGame[] } = $props();

  const MOST_SHOWN = 3;
  const tables = $derived(
    Object.entries(knownTables())
      .filter(([, table]) => games.some(({ id }) => id === table.game) && (table.host || Object.keys(table.seats).length))
      .sort(([, a], [, b]) => b.seen - a.seen)
      // A campaign is come back to weeks later, however many games were played since.
      .filter(([, table], place) => place < MOST_SHOWN || table.campaign),
  );
</script>

{#if tables.length}
  <section class="stack">
    <h2>{t("my-tables")}</h2>
    <ul>
      {#each tables as [id, table] (id)}
        <li>
          <a href="t/{id}">
            <Cover game={table.game!} />
            <span>
              <b>{t("game-title", {}, table.game)}</b>
              <small class="clipped">{listed(table.people ?? [])}</small>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem 1.25rem;
  }

  a {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    align-items: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--plum-light);
    text-decoration: none;
  }

  span {
    display: grid;
    padding: 0 0.75rem;
  }

  small {
    color: var(--on-dark-soft);
  }
</style>
