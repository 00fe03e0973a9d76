<!-- Something that has happened, as the chronicle keeps it. -->
<script lang="ts">
  import { local, t, typeset } from "../../../shell/words.svelte";
  import Ability from "../card/Ability.svelte";
  import Effects from "../card/Effects.svelte";
  import Prose from "../card/Prose.svelte";
  import Signature from "../card/Signature.svelte";
  import Tableau from "../card/Tableau.svelte";
  import Verdict from "../card/Verdict.svelte";
  import type { Game } from "../staging";
  import type { Entry, Picture } from "../view";

  let { game, entry }: { game: Game; entry: Picture & Partial<Entry> } = $props();

  const { kind, vote, arc } = $derived(entry);
</script>

<article class="printed" data-entry={kind}>
  <Tableau scene={entry.scene} figure={entry.figure}>
    {#if kind === "dilemma"}
      <p class="rubric">{arc ? local(arc) : t("a-dilemma")}</p>
    {:else if kind}
      <p class="rubric">{t("tale", { kind })}</p>
    {/if}
    <h3>{local(entry.title)}</h3>
    {#if vote}<p class="quoted">{local(vote.speaker)}</p>{:else if arc}<p class="quoted">{local(arc)}</p>{/if}
  </Tableau>
  <div>
    <Prose text={entry.text} initial />
    {#if vote}<p class="question">{typeset(local(vote.question))}</p>{/if}
    {#if entry.label}
      <Verdict side={vote?.side ?? null} label={entry.label} count={vote ? t("vote-counted", { aye: vote.aye, nay: vote.nay }) : undefined} />
    {/if}
    {#if entry.outcome}<Prose text={entry.outcome} />{/if}
    {#if entry.ability}<Ability text={entry.ability} />{/if}
    <Effects {game} effects={entry.effects ?? []} />
    {#if entry.seat !== undefined}<Signature {game} seat={entry.seat} />{/if}
  </div>
</article>

<style>
  article {
    overflow: hidden;
    border: 1.5px solid #b58a3a;
    border-radius: 0.7rem;
    background: var(--vellum);
    color: var(--ink);
    break-inside: avoid;
  }

  div {
    display: grid;
    gap: 0.55em;
    padding: 0.7em 0.85em;
  }

  .question {
    color: #6e1a28;
    font: 800 1.1em/1.1 var(--display);
  }
</style>
