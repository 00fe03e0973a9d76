<script lang="ts">
  import AidCard from "../../../shell/learn/AidCard.svelte";
  import { t } from "../../../shell/words.svelte";
  import Sign from "../board/Sign.svelte";
  import { art } from "../cards";

  const chapters = {
    turn: { draw: "bend", move: "runner-0", rotate: "right", grab: "grab", remove: "remove" },
    time: { count: "runner-3", sand: "tremor", leap: "runner-1", deck: "card-back" },
  };
</script>

<AidCard goal={t("aid-goal")} emblem={art("exit")} {chapters}>
  {#snippet picture(name)}
    {#if art(name)}<img src={art(name)} alt="" />{:else}<span><Sign {name} /></span>{/if}
  {/snippet}
</AidCard>

<style>
  span {
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    padding: 18%;
    border-radius: 0.35rem;
    background: var(--plum);
    color: var(--gold);
  }
</style>
