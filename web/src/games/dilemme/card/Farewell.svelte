<!-- The king's death or abdication. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import Piece from "../Piece.svelte";
  import type { Ending, View } from "../view";
  import Leaf from "./Leaf.svelte";
  import Tableau from "./Tableau.svelte";

  let { view, ending }: { view: View; ending: Ending } = $props();

  const SCENES = { died: "graveyard", closed: "hall", top: "hall", bottom: "fire" };
  const how = $derived(ending === "died" && view.finale ? "closed" : ending);
</script>

<Leaf kind="farewell">
  {#snippet head()}
    <Tableau --tallest="36rem" --figure="58%" scene={SCENES[how]} figure="king" mood={how === "died" ? "mourning" : undefined}>
      <Piece name={how === "died" ? "skull" : how === "closed" ? "succession" : "abdication"} --piece="2.6em" />
      <h2>{t("farewell-title", { how, king: view.king })}</h2>
    </Tableau>
  {/snippet}
  <p class="quoted">{t("farewell", { how })}</p>
</Leaf>

<style>
  p {
    padding-bottom: 0.3em;
    font-size: 1.15em;
    text-align: center;
  }
</style>
