<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Sum from "../table/Sum.svelte";
  import Verdict from "../table/Verdict.svelte";
  import type { Roll } from "../view";
  import Form from "./Form.svelte";
  import Pay from "./Pay.svelte";

  let { opened }: { opened: Roll } = $props();

  const desk = getDesk();
  const roll = $derived(desk.view.rolls.find(({ id }) => id === opened.id) ?? opened);
</script>

<Form title="{desk.roller(roll)} · {desk.title(roll)}">
  <Sum {roll} />
  <Verdict {roll} />
  {#if roll.faces.length > 1}<p class="help">{t("two-faces", { first: roll.faces[0], second: roll.faces[1], die: roll.die! })}</p>{/if}
  {#if roll.converted}<p>{t("was-converted")}</p>{/if}
  {#if roll.countered}<p>{t("was-countered", { count: roll.countered })}</p>{/if}
  {#if roll.special_effects && roll.seat !== desk.seat}<Pay label={t("counter-with")} move={{ type: "counter", test: roll.id }} />{/if}
  {#if desk.gm}
    <button type="button" class="button" onclick={() => desk.open({ is: "correct-roll", roll })}>{t("correct-roll")}</button>
  {/if}
</Form>
