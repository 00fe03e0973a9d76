<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import Note from "./Note.svelte";

  const CHAPTERS = {
    test: "die",
    exploits: "exploit",
    reserves: "coin-common",
    gaining: "flaw",
    spending: "coin-gm",
    cancelling: "situation",
    disasters: "disaster",
    scenes: "scene",
    table: "screen",
    inferred: "correct",
  };
</script>

<p>{t("game-pitch")}</p>
<div>
  {#each Object.entries(CHAPTERS) as [chapter, picture]}
    <Note {picture}><h3>{t(`rules-${chapter}`)}</h3><p>{t(`rules-${chapter}-text`)}</p></Note>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 1.1rem;
  }

  h3 {
    color: var(--red);
    font-size: 1.2rem;
  }
</style>
