<!-- The name of someone who shares this device. -->
<script lang="ts">
  import type { Feed } from "../session/feed.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table, member, fresh }: { table: Table; member: Feed; fresh: boolean } = $props();

  // Through a value of its own, so that other news of the table does not wipe what is being typed.
  const saved = $derived(member.name);
  let typed = $derived(saved);
  let field: HTMLInputElement;

  $effect(() => {
    if (fresh) field.focus();
  });

  async function rename() {
    if (!(await table.request("PATCH", `/seats/${member.seat}`, { name: typed }, member.token))) typed = saved;
  }
</script>

<label>
  <input
    dir="auto"
    aria-label={t("device-name-of", { number: member.seat + 1 })}
    autocomplete="off"
    bind:this={field}
    bind:value={typed}
    onfocus={() => field.select()}
    onchange={rename}
  />
  <small>{t("device-here")}</small>
</label>

<style>
  label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }

  input {
    flex: 1;
    width: 0;
    font-weight: 800;
  }

  small {
    width: 3.6rem;
    color: var(--ink-soft);
    line-height: 1.1;
  }
</style>
