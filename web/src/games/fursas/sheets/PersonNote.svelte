<!-- Someone's place, close up: their Test, their last roll, and what the GM can do for them. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import Tool from "../hand/Tool.svelte";
  import Coin from "../table/Coin.svelte";
  import EffectChip from "../table/EffectChip.svelte";
  import { chanceOf, GM } from "../view";
  import Form from "./Form.svelte";
  import RollLine from "./RollLine.svelte";

  let { seat }: { seat: number } = $props();

  const desk = getDesk();
  const person = $derived(desk.view.people[seat]);
  const test = $derived(desk.pendingOf(seat));
  const rolls = $derived(desk.view.rolls.filter((roll) => roll.seat === seat).reverse());
</script>

<Form title={[person.character, desk.session.name(seat)].filter(Boolean).join(" · ")}>
  <p class="purse">
    <span class={{ spent: !person.personal }}><Coin mint={seat} size="3rem" /></span>
    <span><b>{t("holds-personal", { count: person.personal })}</b> {t(seat === GM ? "about-personal-gm" : "about-personal")}</span>
  </p>
  {#if test}
    {const chance = $derived(chanceOf(test))}
    <div class="test stack">
      <h3><bdi>{desk.roller(test)}</bdi> · <bdi>{desk.title(test)}</bdi></h3>
      <p>
        {t("pending-summary", { base: test.base ?? "?", difficulty: test.difficulty ?? "?", exploits: test.exploits, count: test.personal + test.pool })}
        {#if chance !== undefined}<b>{t("percent", { chance })} {t("to-succeed")}</b>{/if}
      </p>
      {#if test.effects.length}
        <div class="row">{#each test.effects as effect (effect.id)}<EffectChip {effect} {test} />{/each}</div>
      {/if}
      {#if desk.gm}
        <div class="row">
          <button type="button" class="button small" onclick={() => desk.open({ is: "terms", test })}>{t("terms-title")}</button>
          <button type="button" class="button small" onclick={() => desk.open({ is: "modifier", test })}>{t("add-modifier")}</button>
        </div>
      {/if}
    </div>
  {/if}
  {#each rolls as roll (roll.id)}<RollLine {roll} onclick={() => desk.open({ is: "roll", roll })} />{/each}
  {#if seat !== GM && (desk.gm || seat === desk.seat)}
    <div class="tools">
      {#if desk.gm && person.present}
        <Tool picture="die" label={t("play-for")} onclick={() => desk.playFor(seat)} />
        <Tool picture="call" label={t("call-title")} onclick={() => desk.open({ is: "call", seats: [seat] })} />
        <Tool picture="flaw" label={t("reward-title")} onclick={() => desk.play({ type: "reward", seat })} />
      {/if}
      <Tool picture="notes" label={t("my-character")} onclick={() => desk.open({ is: "character", seat })} />
      <Tool
        picture="chair"
        label={t(person.present ? "leave-table" : "come-back")}
        onclick={() => desk.play({ type: person.present ? "leave" : "return", seat })}
      />
    </div>
  {/if}
</Form>

<style>
  .purse {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    font-size: 0.9rem;
  }

  .spent {
    opacity: 0.35;
    filter: grayscale(1);
  }

  .test {
    gap: 0.4rem;
    padding: 0.6rem;
    border: 2px solid var(--gold-dark);
    border-radius: 0.7rem;
    overflow-wrap: anywhere;
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.55rem 0.4rem;
  }
</style>
