<!-- Write a Test down, to keep, to roll now, or both. With `saved`, change that one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import { GM, type SavedTest } from "../view";
  import { BASES, UP_TO_FIVE } from "./fields";
  import Form from "./Form.svelte";
  import NumberField from "./NumberField.svelte";
  import TextField from "./TextField.svelte";

  let { seat, saved }: { seat: number; saved?: SavedTest } = $props();

  const desk = getDesk();
  let test = $state(untrack(() => ({ figure: "", what: "", base: 8, raises: 0, ...saved })));

  const figures = $derived(desk.view.people[GM].saved.map((one) => one.figure));
  const title = $derived(saved ? [saved.figure, saved.what].filter(Boolean).join(" · ") : t("new-test"));
  const complete = $derived(test.what.trim() !== "" && test.base !== null);
</script>

<Form {title} action={t("save")} onsubmit={() => desk.play({ type: "save", seat, ...test })}>
  {#if !saved}
    {#if seat === GM}<TextField label={t("figure-optional")} bind:value={test.figure} suggestions={figures} />{/if}
    <TextField label={t("what")} bind:value={test.what} required />
  {/if}
  <NumberField label={t("base")} bind:value={test.base} usual={BASES} />
  <NumberField label={t("raises")} bind:value={test.raises} usual={UP_TO_FIVE} most={5} />
  {#if saved}
    <button type="button" class="button" onclick={() => desk.play({ type: "forget", seat, figure: saved.figure, what: saved.what })}>
      {t("forget")}
    </button>
  {:else}
    <button type="button" class="button" disabled={!complete} onclick={() => desk.declare(seat, { ...test, save: true })}>
      {t("save-and-try")}
    </button>
  {/if}
</Form>
