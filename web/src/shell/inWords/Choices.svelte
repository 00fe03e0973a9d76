<!-- A list of moves. A button keeps its place and the focus for as long as its move is offered. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Move } from "../types";
  import Blanks from "./Blanks.svelte";
  import Choices from "./Choices.svelte";
  import type { Choice } from "./types";

  type Props = { choices: Choice[]; ready: boolean; nested?: boolean; onplay(move: Move): Promise<boolean> };
  let { choices, ready, nested = false, onplay }: Props = $props();

  let unfolded = $state("");

  const entries = $derived.by(() => {
    const found = new Map<string, { text: string; hint: string; choice?: Choice; members: Choice[] }>();
    for (const choice of choices) {
      const group = nested ? "" : choice.group;
      const key = group || `${JSON.stringify(choice.move)} ${choice.blanks.map(({ name }) => name)}`;
      if (!found.has(key)) found.set(key, group ? { text: group, hint: "", members: [] } : { ...choice, choice, members: [] });
      found.get(key)!.members.push(choice);
    }
    return [...found];
  });

  async function unfold(key: string, button: HTMLElement) {
    unfolded = unfolded === key ? "" : key;
    await tick();
    const first = button.nextElementSibling?.querySelector<HTMLElement>("input, select, textarea, button");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  async function play(move: Move) {
    const played = await onplay(move);
    if (played) unfolded = "";
    return played;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, key: string) {
    if (event.key !== "Escape" || unfolded !== key) return;
    event.stopPropagation();
    event.currentTarget.querySelector("button")?.focus();
    unfolded = "";
  }
</script>

<ol class={{ nested }}>
  {#each entries as [key, { text, hint, choice, members }], place (key)}
    {const folds = $derived(!choice || choice.blanks.length > 0)}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <li onkeydown={(event) => onkeydown(event, key)}>
      <button
        class={["button", { primary: choice?.pressing }]}
        data-choice={nested ? undefined : place + 1}
        aria-expanded={folds ? unfolded === key : undefined}
        aria-disabled={!folds && !ready}
        onclick={(event) => (folds ? unfold(key, event.currentTarget) : play(choice!.move))}
      >
        {#if !nested}<kbd aria-hidden="true">{place + 1}</kbd>{/if}
        <span>
          <b>{text}</b>
          {#if hint}<small>{hint}</small>{/if}
        </span>
      </button>
      {#if unfolded === key && choice}
        <Blanks {choice} {ready} onplay={play} />
      {:else if unfolded === key}
        <Choices choices={members} {ready} nested onplay={play} />
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .nested {
    margin: 0.5rem 0 0.3rem 0.8rem;
    padding-left: 0.8rem;
    border-left: 0.2rem solid var(--gold);
  }

  button {
    justify-content: start;
    gap: 0.6rem;
    width: 100%;
    padding: 0.35rem 0.7rem;
    text-align: start;
  }

  [aria-expanded]::after {
    flex: none;
    width: 0.55rem;
    height: 0.55rem;
    border: solid currentcolor;
    border-width: 0 0.16rem 0.16rem 0;
    content: "";
    rotate: -45deg;
  }

  [aria-expanded="true"]::after {
    rotate: 45deg;
  }

  span {
    display: grid;
    flex: 1;
    gap: 0.1rem;
    min-width: 0;
  }

  b {
    font-weight: 800;
  }

  small {
    font-size: 0.875rem;
    font-weight: 600;
  }

  kbd {
    flex: none;
    min-width: 1.5rem;
    border: 2px solid currentcolor;
    border-radius: 0.4rem;
    font: inherit;
    line-height: 1.3rem;
    text-align: center;
  }
</style>
