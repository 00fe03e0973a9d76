<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Tool from "../hand/Tool.svelte";
  import Form from "./Form.svelte";
  import People from "./People.svelte";

  const desk = getDesk();

  function addSeat() {
    desk.open(null);
    desk.session.addSeat();
  }
</script>

<Form title={t("tool-more")}>
  <div>
    <Tool picture="correct" label={t("correct-title")} onclick={() => desk.open({ is: "correct" })} />
    <Tool picture="notes" label={t("notes")} onclick={() => desk.open({ is: "notes" })} />
    {#if desk.session.host}<Tool picture="chair" label={t("add-player")} onclick={addSeat} />{/if}
    <Tool picture="chest" label={t("evenings")} onclick={() => desk.open({ is: "evenings" })} />
    <Tool picture="candle" label={t("end-evening")} onclick={() => desk.open({ is: "end" })} />
  </div>
  {#if desk.players.length}<People label={t("play-for-whom")} seats={desk.players} onchoose={(seat) => desk.playFor(seat)} />{/if}
</Form>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.55rem 0.4rem;
  }

  @media (max-width: 19rem) {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
