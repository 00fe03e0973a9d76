<!-- The GM's powers, always at hand. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Tool from "./Tool.svelte";

  let { folded, roomy }: { folded: boolean; roomy: boolean } = $props();

  const desk = getDesk();
</script>

<div class={{ folded }}>
  <Tool picture="call" label={t("tool-call")} onclick={() => desk.open({ is: "call", seats: [] })} />
  <Tool picture="flaw" label={t("tool-flaw")} onclick={() => desk.open({ is: "reward" })} />
  <Tool picture="disaster" label={t("tool-disaster")} onclick={() => desk.open({ is: "disaster" })} />
  <Tool picture="situation" label={t("tool-effect")} onclick={() => desk.open({ is: "new-effect" })} />
  <Tool picture="scene" label={t("tool-scene")} onclick={() => desk.open({ is: "scene" })} />
  {#if roomy && !folded}
    <Tool picture="correct" label={t("tool-correct")} onclick={() => desk.open({ is: "correct" })} />
    <Tool picture="notes" label={t("notes")} onclick={() => desk.open({ is: "notes" })} />
  {/if}
  <Tool picture="chest" label={t("tool-more")} onclick={() => desk.open({ is: "more" })} />
</div>

<style>
  div {
    --tool: 2.1rem;
    --tool-words: 0.68rem;
    --tool-sides: 0;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.25rem;
  }

  .folded {
    --tool: 1.3rem;
  }

  @media (min-width: 62rem) {
    div:not(.folded) {
      --tool: 3rem;
      --tool-words: 0.9rem;
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 0.55rem 0.45rem;
    }

    .folded {
      --tool: 2.1rem;
    }
  }

  @media (max-width: 19rem) {
    div {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
