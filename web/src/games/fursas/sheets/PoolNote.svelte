<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Form from "./Form.svelte";
  import Note from "./Note.svelte";
  import PoolCount from "./PoolCount.svelte";

  let { side }: { side: "common" | "gm" } = $props();

  const desk = getDesk();
</script>

<Form title={t(`pool-${side}`)}>
  <Note picture="coin-{side}"><p>{t(`about-pool-${side}`)}</p></Note>
  {#if desk.gm}<PoolCount {side} label={t("correct-count")} />{/if}
</Form>
