<script lang="ts">
  import Sheet from "../../../parts/Sheet.svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk, type Subject } from "../desk.svelte";
  import Call from "./Call.svelte";
  import Character from "./Character.svelte";
  import Correct from "./Correct.svelte";
  import CorrectRoll from "./CorrectRoll.svelte";
  import EffectNote from "./EffectNote.svelte";
  import Evenings from "./Evenings.svelte";
  import Fate from "./Fate.svelte";
  import Form from "./Form.svelte";
  import More from "./More.svelte";
  import NewEffect from "./NewEffect.svelte";
  import NewScene from "./NewScene.svelte";
  import NewTest from "./NewTest.svelte";
  import Notes from "./Notes.svelte";
  import PersonNote from "./PersonNote.svelte";
  import PoolNote from "./PoolNote.svelte";
  import RollNote from "./RollNote.svelte";
  import Terms from "./Terms.svelte";

  let { subject }: { subject: Subject } = $props();

  const desk = getDesk();
</script>

{#if subject.is === "call"}<Call seats={subject.seats} />
{:else if subject.is === "reward" || subject.is === "disaster"}<Fate type={subject.is} />
{:else if subject.is === "scene"}<NewScene />
{:else if subject.is === "new-effect"}<NewEffect />
{:else if subject.is === "modifier"}<NewEffect test={subject.test} />
{:else if subject.is === "new-test"}<NewTest seat={subject.seat} saved={subject.saved} />
{:else if subject.is === "terms"}<Terms test={subject.test} />
{:else if subject.is === "effect"}<EffectNote effect={subject.effect} test={subject.test} />
{:else if subject.is === "pool"}<PoolNote side={subject.side} />
{:else if subject.is === "person"}<PersonNote seat={subject.seat} />
{:else if subject.is === "roll"}<RollNote opened={subject.roll} />
{:else if subject.is === "character"}<Character seat={subject.seat} />
{:else if subject.is === "correct"}<Correct />
{:else if subject.is === "correct-roll"}<CorrectRoll roll={subject.roll} />
{:else if subject.is === "notes"}<Notes />
{:else if subject.is === "more"}<More />
{:else if subject.is === "evenings"}
  <Sheet title={t("evenings")} onclose={() => desk.open(null)}><Evenings /></Sheet>
{:else}
  <Form title={t("end-evening")} action={t("end-evening")} onsubmit={() => desk.play({ type: "end" })}>
    <p>{t("end-evening-help")}</p>
  </Form>
{/if}
