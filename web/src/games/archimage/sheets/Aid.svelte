<script lang="ts">
  import AidCard from "../../../shell/learn/AidCard.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import Card from "../table/Card.svelte";
  import Spread from "../table/Spread.svelte";
  import examples from "./examples.json";

  /** The rungs that most deals are won on, the weakest first. */
  const RANKS = [18, 17, 16, 14, 10, 9];
  const chapters = {
    deal: { open: "chip", rounds: "back", bet: "ladder" },
    cards: { egg: "egg-light", flower: "flower-red", crown: "crown-gold" },
  };
</script>

<AidCard goal={t("aid-goal")} emblem={art("throne")} {chapters}>
  {#snippet picture(name)}
    {#if name.includes("-")}<span class="card"><Card card={name} /></span>{:else}<img src={art(name)} alt="" />{/if}
  {/snippet}
  <h3>{t("aid-ranks")}</h3>
  <ol>
    {#each RANKS as rank (rank)}
      <li><span aria-hidden="true"><Spread cards={examples[rank - 1].split(" ")} width="1.7em" /></span>{t(`aid-rank-${rank}`)}</li>
    {/each}
  </ol>
</AidCard>

<style>
  .card {
    width: 75%;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(10.5em, 30%), 1fr));
    gap: 0.3em 0.5em;
  }

  li {
    display: grid;
    align-content: start;
    gap: 0.1em;
  }

  @media (min-width: 44rem) {
    li span {
      font-size: 1.35em;
    }
  }
</style>
