<!-- Reward a flaw, or strike with a Disaster: a tap on a player does it. -->
<script lang="ts">
  import Tick from "../../../parts/Tick.svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import { GM } from "../view";
  import Form from "./Form.svelte";
  import Note from "./Note.svelte";
  import People from "./People.svelte";
  import TextField from "./TextField.svelte";

  let { type }: { type: "reward" | "disaster" } = $props();

  const desk = getDesk();
  let what = $state("");
  let personally = $state(false);

  const [pool, personal] = $derived([desk.view.pools.gm, desk.view.people[GM].personal]);
  const payment = $derived(type === "disaster" && personally && personal ? { reserve: "personal" } : {});
</script>

<Form title={t(`${type}-title`)}>
  <Note picture={type === "reward" ? "flaw" : "disaster"}>
    <p>{t(`${type}-help`)}</p>
    {#if type === "disaster" && !pool}<b>{t(personal ? "disaster-costs-personal" : "disaster-no-fursa")}</b>{/if}
  </Note>
  <TextField label={t("story-optional")} bind:value={what} most={120} />
  {#if type === "disaster" && pool && personal}<Tick label={t("pay-personally")} bind:checked={personally} />{/if}
  <People label={t(`${type}-whom`)} seats={desk.players} onchoose={(seat) => desk.play({ type, seat, what, ...payment })} />
</Form>
