<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import Sign from "../board/Sign.svelte";
  import { art } from "../cards";

  const EFFECTS = ["reprieve", "sprint", "torch", "rope", "tremor", "stumble", "whirl", "crevasse", "wall"];
  /** Each rule has a drawing or, for an action with none, its button's sign. */
  const CHAPTERS = {
    turn: { draw: "card-back", move: "runner-0", rotate: "right", grab: "grab", remove: "remove", pass: "pass", count: "runner-3" },
    collapse: { sand: "tremor", leap: "runner-1", deck: "crevasse" },
    modes: { race: "exit", teams: "runner-4", coop: "runner-2", endless: "crossing" },
    effects: Object.fromEntries(EFFECTS.map((effect) => [effect, effect])),
  };
</script>

<header>
  <img src={art("cover")} alt="" />
  <p>{t("rule-aim")}</p>
</header>

{#each Object.entries(CHAPTERS) as [chapter, rules] (chapter)}
  <h3>{t(`rules-${chapter}`)}</h3>
  <ul>
    {#each Object.entries(rules) as [rule, drawing] (rule)}
      <li>
        {#if art(drawing)}<img src={art(drawing)} alt="" />{:else}<span><Sign name={drawing} /></span>{/if}
        <p><b>{t(`rule-${rule}-title`)}</b> {t(`rule-${rule}`)}</p>
      </li>
    {/each}
  </ul>
{/each}

<h3>{t("rules-keys")}</h3>
<p>{t("rule-keys")}</p>

<style>
  header,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.7rem 1.2rem;
  }

  header {
    align-items: center;
    font-size: 1.1rem;
    font-weight: 800;
  }

  header img {
    width: 100%;
    border-radius: 0.8rem;
  }

  h3 {
    margin-top: 0.5rem;
    color: var(--red);
    font-size: 1.3rem;
  }

  li {
    display: grid;
    grid-template-columns: 3.4rem 1fr;
    align-items: start;
    gap: 0.7rem;
  }

  span {
    padding: 0.6rem;
    border: 2px solid var(--ink);
    border-radius: 0.6rem;
    background: var(--paper-light);
  }

  b {
    font-weight: 900;
  }
</style>
