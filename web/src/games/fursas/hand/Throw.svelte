<!-- The end of the tray: the chance, and one of three ways to learn how the Test went. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { isShortcut } from "../../../parts/shortcuts";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk, type Throwing } from "../desk.svelte";
  import { chanceOf, type Pending } from "../view";
  import Faces from "./Faces.svelte";
  import Outcomes from "./Outcomes.svelte";
  import Pad from "./Pad.svelte";
  import Tile from "./Tile.svelte";

  let { test }: { test: Pending } = $props();

  const WAYS: Throwing[] = ["table", "faces", "outcome"];

  const desk = getDesk();
  const chance = $derived(chanceOf(test));
  const chanceOfAll = $derived(test.odds?.every_exploit[test.exploits][test.personal + test.pool]);
  const saved = $derived(test.called ? desk.view.people[test.seat].saved : []);
  const play = (type: string, more: object = {}) => desk.play({ type, test: test.id, ...more });

  function onkeydown(event: KeyboardEvent) {
    if (isShortcut(event) && !event.repeat && event.key.toLowerCase() === "r" && desk.throwing === "table") play("roll");
  }
</script>

<svelte:window {onkeydown} />

{#if desk.throwing === "outcome"}
  <Outcomes exploits={test.exploits} onchoose={(outcome) => play("settle", outcome)} />
{:else if test.base === null}
  <p class="ask">{t("which-base")}</p>
  {#if saved.length}
    <div class="saved">
      {#each saved as one}
        <Tile test={one} onclick={() => play("amend", { what: test.what || one.what, base: one.base, raises: one.raises })} />
      {/each}
    </div>
  {/if}
  <Pad label={t("base")} numbers={upTo(20)} columns={10} onchoose={(base) => play("amend", { base })} />
{:else}
  <div class="throw">
    <p class="chance" data-spot="chance" role="status" style:--chance="{chance ?? 0}%">
      {#if chance === undefined}
        <b>?</b><small>{t("odds-hidden")}</small>
      {:else}
        <b>{t("percent", { chance })}</b>
        <small>{chanceOfAll === chance ? t("to-succeed") : t("for-every-exploit", { chance: chanceOfAll! })}</small>
      {/if}
    </p>
    {#if desk.throwing === "table"}
      <button class="button primary" data-spot="roll" aria-keyshortcuts="R" onclick={() => play("roll")}><img src={art("die")} alt="" />{t("roll")}</button>
    {/if}
  </div>
  {#if desk.throwing === "faces"}<Faces onchoose={(faces) => play("roll", { faces })} />{/if}
{/if}

<div class="ways" role="group" aria-label={t("throwing")}>
  {#each WAYS as way}
    <button data-spot="throwing-{way}" aria-pressed={desk.throwing === way} onclick={() => (desk.throwing = way)}>{t(`throwing-${way}`)}</button>
  {/each}
</div>

<style>
  .ask {
    color: var(--red);
    font-size: 0.9rem;
    font-weight: 900;
    text-align: center;
  }

  .saved {
    display: grid;
    grid-auto-columns: 9.5rem;
    grid-auto-flow: column;
    gap: 0.3rem;
    padding-bottom: 0.3rem;
    overflow-x: auto;
  }

  .throw {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
  }

  .chance {
    display: grid;
    align-content: center;
    padding: 0.2rem 0.2rem 0.6rem;
    border-radius: 0.7rem;
    background:
      linear-gradient(#59d98a, #59d98a) 0 100% / var(--chance) 0.45rem no-repeat,
      linear-gradient(#6d5873, #6d5873) 0 100% / 100% 0.45rem no-repeat var(--outline);
    color: var(--on-dark);
    line-height: 1.05;
    text-align: center;
    transition: background-size 0.3s;
  }

  .chance b {
    font-size: 1.7rem;
    font-weight: 900;
  }

  small {
    font-size: 0.72rem;
  }

  .primary {
    margin-bottom: 3px;
    padding-inline: 0.3rem;
    font-size: 1.35rem;
  }

  img {
    width: 2.4rem;
  }

  .ways {
    display: flex;
    justify-content: center;
    margin-bottom: -0.3rem;
    font-size: 0.8rem;
  }

  .ways button {
    flex: 1;
    min-height: 2.75rem;
    border-top: 3px solid var(--paper-shade);
    color: var(--ink-soft);
  }

  .ways [aria-pressed="true"] {
    border-color: var(--ink);
    color: var(--ink);
    font-weight: 900;
  }

  @media (min-width: 62rem) {
    .throw {
      min-height: 5rem;
    }

    .chance b {
      font-size: 2.4rem;
    }

    .saved {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  @media (max-width: 19rem) {
    .throw {
      grid-auto-flow: row;
    }
  }
</style>
