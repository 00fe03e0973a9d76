<!-- Change a pending Test. Only what was changed is sent, so nobody else's change is undone. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Tick from "../../../parts/Tick.svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import type { Pending } from "../view";
  import { BASES, changes, DIFFICULTIES, toggled, UP_TO_FIVE } from "./fields";
  import Form from "./Form.svelte";
  import NumberField from "./NumberField.svelte";
  import TextField from "./TextField.svelte";

  let { test }: { test: Pending } = $props();

  const desk = getDesk();
  const { what, base, raises, difficulty, hidden } = untrack(() => test);
  const before = { what, base, raises, difficulty, hidden };
  let terms = $state({ ...before });
  let waived = $state.raw(untrack(() => test.waived));

  const bearing = $derived(desk.view.effects.filter(({ id }) => test.waived.includes(id) || test.effects.some((one) => one.id === id)));

  function amend() {
    const kept = waived === test.waived ? {} : { waived: waived.filter((id) => bearing.some((one) => one.id === id)) };
    return desk.play({ type: "amend", test: test.id, ...changes(before, terms), ...kept });
  }
</script>

<Form title={t("terms-title")} action={t("apply")} onsubmit={amend}>
  <TextField label={t("what-optional")} bind:value={terms.what} />
  <NumberField label={t("base")} bind:value={terms.base} usual={BASES} required={base !== null} />
  <NumberField label={t("raises")} bind:value={terms.raises} usual={UP_TO_FIVE} most={5} />
  {#if desk.gm || !test.imposed}<NumberField label={t("difficulty")} bind:value={terms.difficulty} usual={DIFFICULTIES} />{/if}
  {#if desk.gm}
    <Tick label={t("hide-difficulty")} bind:checked={terms.hidden} />
    {#each bearing as { id, name } (id)}
      <Tick label={t("effect-counts", { name })} bind:checked={() => !waived.includes(id), () => (waived = toggled(waived, id))} />
    {/each}
  {/if}
</Form>
