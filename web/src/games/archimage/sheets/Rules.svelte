<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { COLOURS, WEAPONS, WONDERS } from "../cards";
  import Spread from "../table/Spread.svelte";
  import Ladder from "./Ladder.svelte";

  const inEachColour = (kinds: string[]) => kinds.map((kind, place) => `${kind}-${COLOURS[place]}`);

  const TOPICS: Record<string, string[]> = {
    goal: ["tower-red", "tower-blue", "tower-black"],
    wonders: inEachColour(WONDERS),
    weapons: inEachColour(WEAPONS),
    polymorphs: ["egg-light", "egg-dark", "crown-gold"],
    deal: [],
    betting: [],
    flowers: ["flower-red"],
    privilege: ["crown-white", "crown-red", "crown-blue", "crown-gold"],
    masters: ["north", "south", "east", "west"]
      .map((wind) => `wind-${wind}`)
      .concat(["water", "earth", "fire", "air"].map((element) => `element-${element}`)),
    table: [],
  };
</script>

<div class="topics">
  {#each Object.entries(TOPICS) as [topic, cards] (topic)}
    <section class="stack">
      <h3>{t(`rules-${topic}-title`)}</h3>
      {#if cards.length}<Spread {cards} width="3.4rem" />{/if}
      <p>{t(`rules-${topic}`)}</p>
    </section>
  {/each}
</div>
<h3>{t("ladder")}</h3>
<Ladder />

<style>
  .topics {
    columns: 20rem;
    column-gap: 2rem;
  }

  section {
    gap: 0.35rem;
    margin-bottom: 1.1rem;
    break-inside: avoid;
  }

  h3 {
    color: var(--red);
    font-size: 1.3rem;
  }
</style>
