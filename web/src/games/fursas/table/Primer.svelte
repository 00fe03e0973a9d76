<!-- What a Test is made of, for someone who has not rolled yet. -->
<script lang="ts">
  import Emphasis from "../../../shell/learn/Emphasis.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";

  const LINES = { "aid-sum": "die", "aid-exploit": "exploit", "primer-boost": "coin-common", "primer-cancel": "situation" };
</script>

<ul aria-label={t("primer")}>
  {#each Object.entries(LINES) as [line, picture] (line)}
    <li><img src={art(picture)} alt="" /><p><Emphasis text={t(line)} /></p></li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.6rem;
    font-size: 0.9rem;
    line-height: 1.25;
    text-align: left;
  }

  li {
    display: grid;
    grid-template-columns: 2.6rem minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }

  img {
    width: 100%;
  }
</style>
