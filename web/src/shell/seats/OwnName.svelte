<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { prefer } from "../preferences.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table, number, name }: { table: Table; number: number; name: string } = $props();

  // Through a value of its own, so that other news of the table does not wipe what is being typed.
  const saved = $derived(name);
  let typed = $derived(saved);

  async function rename() {
    if (await table.asPlayer("PATCH", `/seats/${number}`, { name: typed })) prefer({ name: typed });
    else typed = saved;
  }
</script>

<label>
  <input dir="auto" aria-label={t("your-name")} autocomplete="nickname" bind:value={typed} onchange={rename} />
  <Icon name="pen" />
</label>

<style>
  label {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    justify-items: end;
    min-width: 0;
  }

  label input,
  label :global(svg) {
    grid-area: 1 / 1;
  }

  label input:not([type]) {
    width: 100%;
    padding-right: 2.2rem;
    font-weight: 800;
  }

  label :global(svg) {
    margin-right: 0.6rem;
    color: var(--ink-soft);
  }
</style>
