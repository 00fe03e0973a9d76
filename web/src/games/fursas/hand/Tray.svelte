<!-- A Test before its roll: its terms, its stakes, its chance, and the die. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import EffectChip from "../table/EffectChip.svelte";
  import type { Pending } from "../view";
  import Pad from "./Pad.svelte";
  import Stakes from "./Stakes.svelte";
  import Throw from "./Throw.svelte";

  let { test }: { test: Pending } = $props();

  const desk = getDesk();
  const amend = (change: object) => desk.play({ type: "amend", test: test.id, ...change });
  const editTerms = () => desk.open({ is: "terms", test });
</script>

<header>
  {#if test.private}<img src={art("screen")} alt={t("behind-screen")} />{:else if test.called}<img src={art("call")} alt="" />{/if}
  <h2 class="clipped">
    {#if test.called || test.figure}<small class="clipped">{test.called ? t("gm-asks") : test.figure}</small>{/if}
    <bdi>{test.called && !test.what ? t("any-test") : desk.title(test)}</bdi>
  </h2>
  <button class="button small" data-spot="base" onclick={editTerms}>{t("base")} <b>{test.base ?? "?"}</b><Icon name="pen" /></button>
  <button class="withdraw" aria-label={t("withdraw")} onclick={() => desk.play({ type: "withdraw", test: test.id })}>
    <Icon name="close" />
  </button>
</header>

<div class="difficulty" data-spot="difficulty">
  <span>{t("difficulty")}</span>
  {#if test.difficulty === null}
    <b><img src={art("screen")} alt="" />{t("hidden")}</b>
  {:else if test.imposed && !desk.gm}
    <b>{test.difficulty}</b>
  {:else}
    <Pad
      label={t("difficulty")}
      numbers={[...new Set([10, 15, 20, 25, 30, test.difficulty])].sort((one, other) => one - other)}
      value={test.difficulty}
      onchoose={(difficulty) => amend({ difficulty })}
    />
    {#if test.hidden}<img src={art("screen")} alt={t("hidden")} />{/if}
  {/if}
  <button class="add" aria-label={t("add-modifier")} onclick={() => desk.open({ is: "modifier", test })}>
    <img src={art("situation")} alt="" />±
  </button>
</div>
{#if test.effects.length}
  <div class="row">{#each test.effects as effect (effect.id)}<EffectChip {effect} {test} />{/each}</div>
{/if}

<!-- One question at a time: a stake is weighed against a chance, which needs Trait + Talent. -->
{#if test.base !== null || desk.throwing === "outcome"}<Stakes {test} />{/if}
<Throw {test} />

<style>
  header,
  .difficulty,
  .difficulty b,
  .add {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  header img {
    width: 2rem;
  }

  h2 {
    flex: 1;
    font-size: 1.3rem;
    line-height: 1.15;
  }

  small {
    display: block;
    color: var(--red);
    font: 800 0.72rem/1.1 Nunito, sans-serif;
  }

  header .button {
    flex: none;
    gap: 0.3rem;
    padding-inline: 0.45rem;
    font-size: 0.72rem;
  }

  b {
    font-size: 1.2rem;
    font-weight: 900;
  }

  .withdraw {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
  }

  .difficulty span {
    flex: 0 0 3.9rem;
    font-size: 0.8rem;
    font-weight: 800;
  }

  .difficulty img {
    width: 1.4rem;
  }

  .add {
    flex: none;
    gap: 0.1rem;
    height: 2.75rem;
    margin-left: auto;
    padding: 0 0.35rem;
    border: 2px dashed var(--ink-soft);
    border-radius: 0.6rem;
    font-weight: 900;
    min-width: 2.75rem;
  }

  .row {
    gap: 0.25rem;
  }

  @media (max-width: 19rem) {
    header,
    .difficulty {
      flex-wrap: wrap;
    }

    h2,
    .difficulty span {
      flex-basis: 100%;
    }

    .difficulty > :global(div) {
      flex-basis: 100%;
    }

    .withdraw {
      width: 1.6rem;
    }
  }
</style>
