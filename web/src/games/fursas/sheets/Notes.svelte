<!-- The GM's notes. Closing the sheet saves them too. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Form from "./Form.svelte";

  const desk = getDesk();

  async function save() {
    const text = desk.draft;
    if (text === null) desk.open(null);
    else if ((await desk.play({ type: "notes", text })) && desk.draft === text) desk.draft = null;
  }
</script>

<Form title={t("notes")} action={t("save")} onsubmit={save} onclose={save}>
  <p class="help">{t("notes-help")}</p>
  <textarea
    aria-label={t("notes")}
    maxlength="4000"
    rows="12"
    dir="auto"
    bind:value={() => desk.draft ?? desk.view.notes ?? "", (text) => (desk.draft = text)}
  ></textarea>
</Form>

<style>
  textarea {
    padding: 0.6rem;
    border: 2px solid #2b1a2e55;
    border-radius: 0.6rem;
    background: var(--paper-light);
    color: var(--ink);
    font: inherit;
    resize: vertical;
  }
</style>
