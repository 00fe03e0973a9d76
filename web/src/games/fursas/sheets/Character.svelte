<!-- What a campaign keeps of someone: their character's name and saved Tests, or the GM's figures. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk, type Subject } from "../desk.svelte";
  import Tile from "../hand/Tile.svelte";
  import { GM } from "../view";
  import Form from "./Form.svelte";
  import TextField from "./TextField.svelte";

  let { seat }: { seat: number } = $props();

  const desk = getDesk();
  const person = $derived(desk.view.people[seat]);
  let name = $state(untrack(() => person.character));

  const rename = () => desk.play({ type: "character", seat, name });

  /** A name that was typed is kept on the way to another sheet. */
  async function goOn(subject: Subject) {
    if (name === person.character || (await rename())) desk.open(subject);
  }
</script>

<Form title={t(seat === GM ? "edit-figures" : "my-character")} action={name === person.character ? undefined : t("save")} onsubmit={rename}>
  {#if seat !== GM}<TextField label={t("character-name")} bind:value={name} />{/if}
  <p class="help">{t(person.saved.length ? "tap-to-edit" : seat === GM ? "no-figure-yet" : "no-test-yet")}</p>
  <div>
    {#each person.saved as saved}<Tile test={saved} onclick={() => goOn({ is: "new-test", seat, saved })} />{/each}
    <button type="button" class="button" onclick={() => goOn({ is: "new-test", seat })}>{t("new-test")}</button>
  </div>
  {#if seat !== GM}
    <div>
      <button type="button" class="button small" onclick={() => goOn({ is: "evenings" })}>{t("evenings")}</button>
      {#if person.present}
        <button type="button" class="button small" onclick={() => desk.play({ type: "leave", seat })}>{t("leave-table")}</button>
      {/if}
    </div>
  {/if}
</Form>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem 0.4rem;
  }
</style>
