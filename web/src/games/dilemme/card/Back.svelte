<!-- A card that tells: an outcome, a story card, an ending or an event. -->
<script lang="ts">
  import { local, t } from "../../../shell/words.svelte";
  import Piece from "../Piece.svelte";
  import type { Game, Tale } from "../staging";
  import Ability from "./Ability.svelte";
  import Effects from "./Effects.svelte";
  import Leaf from "./Leaf.svelte";
  import Prose from "./Prose.svelte";
  import Signature from "./Signature.svelte";
  import Tableau from "./Tableau.svelte";
  import Verdict from "./Verdict.svelte";

  let { game, tale }: { game: Game; tale: Tale } = $props();

  /** The room that a standing rule takes. */
  const ABILITY_LETTERS = 120;
</script>

<Leaf kind={tale.kind} letters={local(tale.text).length + (tale.ability ? ABILITY_LETTERS : 0)}>
  {#snippet head()}
    <Tableau scene={tale.scene} figure={tale.figure}>
      <p class="rubric">
        {#if tale.kind !== "outcome"}<Piece name={tale.kind === "event" ? "event" : "envelope"} --piece="1.6rem" />{/if}
        {t("tale", { kind: tale.kind })}
      </p>
      <h2>{local(tale.title)}</h2>
      {#if tale.arc}<p class="quoted">{local(tale.arc)}</p>{/if}
    </Tableau>
  {/snippet}

  {#if tale.label}<Verdict side={tale.side} label={tale.label} />{/if}
  <Prose text={tale.text} initial />
  {#if tale.ability}<Ability text={tale.ability} />{/if}
  {#if tale.signer !== null}<Signature {game} seat={tale.signer} />{/if}

  {#snippet foot()}<div class="effects"><Effects {game} effects={tale.effects} /></div>{/snippet}
</Leaf>

<style>
  .effects {
    min-height: 2em;
  }
</style>
