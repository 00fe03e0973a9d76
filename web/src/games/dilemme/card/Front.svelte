<!-- A card that asks something of the council: a dilemma, a choice or a bid. -->
<script lang="ts">
  import { local, t, typeset } from "../../../shell/words.svelte";
  import { SIDES } from "../council";
  import type { Desk } from "../desk.svelte";
  import { piece } from "../drawings";
  import type { Card, Side } from "../view";
  import Leaf from "./Leaf.svelte";
  import Prose from "./Prose.svelte";
  import Steps from "./Steps.svelte";
  import Tableau from "./Tableau.svelte";
  import Token from "./Token.svelte";

  let { card, desk, won }: { card: Card; desk: Desk; won?: Side } = $props();

  const pick = (choice: string) => (desk.picked = desk.picked === choice ? null : choice);
</script>

<Leaf kind={card.kind} letters={local(card.text).length}>
  {#snippet head()}
    <Tableau scene={card.scene} figure={card.figure}>
      {#if card.kind !== "dilemma"}<p class="rubric">{t("tale", { kind: "event" })}</p>{:else if card.arc}<p class="rubric">{local(card.arc)}</p>{/if}
      <h2>{local(card.title)}</h2>
      {#if card.kind === "dilemma"}<p class="quoted">{local(card.speaker)}</p>{/if}
    </Tableau>
  {/snippet}

  <Prose text={card.text} initial />

  {#snippet foot()}
    {#if card.kind === "dilemma"}
      <h3>{typeset(local(card.question))}</h3>
      <div class="sides">
        {#each SIDES as side (side)}
          <button
            class={["side", side, { lost: won && won !== side }]}
            aria-pressed={desk.picked === side}
            data-side={side}
            onclick={() => pick(side)}
            onpointerenter={(event) => event.pointerType === "mouse" && (desk.pointed = side)}
            onpointerleave={() => (desk.pointed = null)}
          >
            <span class="label">
              <img src={piece(side)} alt="" />
              <span><small>{t("side", { side })}</small> <b>{local(card[side].label)}</b></span>
            </span>
            <span class="hints">
              {#each card[side].hints as { what, sign }}
                {#if what === "chronicle"}
                  <Token name="chronicle-{sign}">{t("a-chronicle", { sign })}</Token>
                {:else}
                  <Token name={what} up={sign === "positive"}>
                    {t("resource", { resource: what })} <span class="unseen">{t("hinted", { sign })}</span>
                  </Token>
                {/if}
              {:else}
                <i>{t("no-hint")}</i>
              {/each}
            </span>
          </button>
        {/each}
      </div>
    {:else if card.kind === "choice"}
      {#each card.choices as choice, index}
        <button class="choice" aria-pressed={desk.picked === String(index + 1)} onclick={() => pick(String(index + 1))}>
          <b>{local(choice.label)}</b>
          <Steps steps={choice.steps} />
        </button>
      {/each}
    {:else}
      <div class="choice"><b>{t("highest-bid-wins")}</b><Steps steps={card.steps} /></div>
    {/if}
  {/snippet}
</Leaf>

<style>
  h3 {
    padding-top: 0.35em;
    border-top: 1px solid #b58a3a88;
    color: #6e1a28;
    font-size: 1.2em;
    text-align: center;
    text-wrap: balance;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.45em;
  }

  .side {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    gap: 0;
    overflow: hidden;
    border: 2px solid var(--side);
    border-radius: 0.6em;
    background: #fffdf6;
    transition: box-shadow 0.15s, opacity 0.4s;
  }

  .aye {
    --side: var(--aye);
  }

  .nay {
    --side: var(--nay);
  }

  .lost {
    opacity: 0.35;
  }

  [aria-pressed="true"] {
    box-shadow: 0 0 0 2px #fff, 0 0 0 5px var(--gold);
  }

  .label {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.35em;
    background: var(--side);
    color: #fff;
    line-height: 1;
    text-align: left;
  }

  .label img {
    width: 1.9em;
    filter: drop-shadow(0 0 1px #fff);
  }

  small {
    display: block;
    font-size: 0.62em;
    font-weight: 900;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  b {
    font: 800 1em/1 var(--display);
    overflow-wrap: anywhere;
  }

  .hints {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 0.1em 0.5em;
    padding: 0.3em 0.4em;
    font-size: 0.76em;
  }

  .choice {
    display: grid;
    gap: 0.25em;
    padding: 0.5em 0.7em;
    border: 2px solid #b58a3a;
    border-radius: 0.6em;
    background: #fffdf6;
    text-align: left;
  }

  .choice b {
    font-size: 1.1em;
  }

  @media (max-width: 19rem) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
