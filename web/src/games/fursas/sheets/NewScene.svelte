<script lang="ts">
  import Tick from "../../../parts/Tick.svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Form from "./Form.svelte";
  import Note from "./Note.svelte";
  import TextField from "./TextField.svelte";

  const desk = getDesk();
  let title = $state("");
  let keep = $state(false);
</script>

<Form title={t("scene-title")} action={t("scene-action")} onsubmit={() => desk.play({ type: "scene", title, keep_effects: keep })}>
  <Note picture="scene"><p>{t("scene-help")}</p></Note>
  <TextField label={t("title-optional")} bind:value={title} most={120} />
  {#if desk.view.effects.length}<Tick label={t("keep-effects")} bind:checked={keep} />{/if}
</Form>
