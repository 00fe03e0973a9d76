<script lang="ts">
  import { untrack } from "svelte";
  import Fold from "../../../parts/Fold.svelte";
  import Tick from "../../../parts/Tick.svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import { DIFFICULTIES, MODIFIERS, toggled } from "./fields";
  import Form from "./Form.svelte";
  import NumberField from "./NumberField.svelte";
  import People from "./People.svelte";
  import TextField from "./TextField.svelte";

  let { seats }: { seats: number[] } = $props();

  const desk = getDesk();
  let picked = $state(untrack(() => (desk.players.length === 1 ? desk.players : seats)));
  let what = $state("");
  let difficulty = $state<number | null>(15);
  let hidden = $state(false);
  let modifiers = $state<Record<"situation" | "range", number | null>>({ situation: 0, range: 0 });

  const chosen = $derived(picked.filter((seat) => desk.players.includes(seat)));
  const known = $derived((chosen.length ? chosen : desk.players).flatMap((seat) => desk.view.people[seat].saved.map((test) => test.what)));

  function call() {
    const set = Object.entries(modifiers).flatMap(([kind, value]) => (value ? [{ kind, value }] : []));
    return desk.play({ type: "call", seats: chosen.length ? chosen : desk.players, what, difficulty, hidden, modifiers: set });
  }
</script>

<Form title={t("call-title")} action={t("call-action", { count: chosen.length })} disabled={!desk.players.length} onsubmit={call}>
  <People label={t("call-whom")} seats={desk.players} {chosen} onchoose={(seat) => (picked = toggled(picked, seat))} />
  <TextField label={t("what-optional")} bind:value={what} suggestions={known} />
  <NumberField label={t("difficulty")} bind:value={difficulty} usual={DIFFICULTIES} />
  <Tick label={t("hide-difficulty")} bind:checked={hidden} />
  <Fold label={t("call-modifiers")}>
    <NumberField label={t("kind-situation")} bind:value={modifiers.situation} usual={MODIFIERS} least={-99} required={false} />
    <NumberField label={t("kind-range")} bind:value={modifiers.range} usual={MODIFIERS} least={-99} required={false} />
  </Fold>
</Form>
