<!-- The end of the campaign, a page at a time: the crown, the realm, the houses, then the last word. -->
<script lang="ts" module>
  import type { Epilogue } from "../view";

  /** The crown and the houses have one each. */
  export const pagesIn = ({ realm, closing }: Epilogue) => realm.length + closing.length + 2;
</script>

<script lang="ts">
  import Winners from "../../../parts/Winners.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import Leaf from "../card/Leaf.svelte";
  import Prose from "../card/Prose.svelte";
  import Tableau from "../card/Tableau.svelte";
  import { piece } from "../drawings";
  import type { Game } from "../staging";
  import Fates from "./Fates.svelte";

  let { game, epilogue, page }: { game: Game; epilogue: Epilogue; page: number } = $props();

  const housesPage = $derived(epilogue.realm.length + 1);
  const told = $derived(page < housesPage ? epilogue.realm[page - 1] : epilogue.closing[page - housesPage - 1]);
</script>

<div class="epilogue" aria-live="polite">
  {#key page}
    {#if page === 0}
      <div class="crown" data-crown={epilogue.crown}>
        <img src={piece(`crown-${epilogue.crown}`)} alt="" />
        <h1>{t("crown-fate", { fate: epilogue.crown })}</h1>
        <p class="quoted">{t("crown-count", { fate: epilogue.crown })}</p>
      </div>
    {:else if told}
      <div class="told">
        <Leaf kind="epilogue">
          {#snippet head()}
            <Tableau scene={told.scene} figure={told.figure}>
              <p class="rubric">{t("epilogue")}</p>
              <h2>{local(told.title)}</h2>
            </Tableau>
          {/snippet}
          <Prose text={told.text} initial />
        </Leaf>
      </div>
    {:else}
      <Winners session={game} result={{ winners: epilogue.winners, scores: [], cooperative: false }} />
      <p class="quoted count">{t("crown-settled", { crown: epilogue.crown })} {t("crown-count", { fate: epilogue.crown })}</p>
      <Fates {game} {epilogue} />
    {/if}
  {/key}
</div>

<style>
  .epilogue {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.8rem;
    padding: 0.5rem;
  }

  .crown {
    display: grid;
    justify-items: center;
    gap: 0.8rem;
    padding: 3rem 1rem;
    background: radial-gradient(closest-side, #1b1020 40%, transparent);
    font-size: 1.25rem;
    text-align: center;
  }

  img {
    width: min(14rem, 55vw);
    filter: drop-shadow(0 0 30px #f2b63288);
    animation: pop 1.2s cubic-bezier(0.3, 1.4, 0.5, 1);
  }

  h1 {
    color: var(--gold);
    font-size: clamp(2.2rem, 6vw, 4rem);
    animation: rise 0.8s 0.5s backwards;
  }

  .told {
    --tableau: clamp(11rem, 30vh, 18rem);
    width: min(100%, 38rem);
    margin: 0 auto;
    font-size: 1.1rem;
  }

  .count {
    text-align: center;
    text-shadow: 0 1px 4px #000;
  }
</style>
