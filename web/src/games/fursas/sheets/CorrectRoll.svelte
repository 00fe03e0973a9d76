<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Faces from "../hand/Faces.svelte";
  import Outcomes from "../hand/Outcomes.svelte";
  import Sum from "../table/Sum.svelte";
  import Verdict from "../table/Verdict.svelte";
  import type { Roll } from "../view";
  import { BASES, changes, DIFFICULTIES, UP_TO_FIVE } from "./fields";
  import Form from "./Form.svelte";
  import NumberField from "./NumberField.svelte";

  let { roll }: { roll: Roll } = $props();

  const desk = getDesk();
  const { base, difficulty, exploits } = untrack(() => roll);
  const before = { base, difficulty, exploits };
  let terms = $state({ ...before });

  const changed = $derived(changes(before, terms));
  const correct = (more: object = {}) => desk.play({ type: "correct-roll", test: roll.id, ...changed, ...more });
</script>

<Form
  title={t("correct-roll")}
  action={roll.faces.length ? t("keep-the-die") : undefined}
  disabled={!roll.faces.length || !Object.keys(changed).length}
  onsubmit={() => correct()}
>
  <h3><bdi>{desk.roller(roll)}</bdi> · <bdi>{desk.title(roll)}</bdi></h3>
  <Sum {roll} />
  <Verdict {roll} />
  <NumberField label={t("exploits")} bind:value={terms.exploits} usual={UP_TO_FIVE} most={5} />
  {#if roll.faces.length}
    <NumberField label={t("base")} bind:value={terms.base} usual={BASES} />
    <NumberField label={t("difficulty")} bind:value={terms.difficulty} usual={DIFFICULTIES} />
    <Faces onchoose={(faces) => correct({ faces })} />
  {:else}
    <Outcomes exploits={Math.min(terms.exploits, 5)} onchoose={correct} />
  {/if}
</Form>

<style>
  h3 {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
