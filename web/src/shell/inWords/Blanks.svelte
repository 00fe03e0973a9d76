<!-- The fields of a choice. The browser checks their bounds, and the server the move. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Move } from "../types";
  import { t } from "../words.svelte";
  import type { Choice } from "./types";

  let { choice, ready, onplay }: { choice: Choice; ready: boolean; onplay(move: Move): void } = $props();

  const LONGEST_LINE = 200;
  const values: Record<string, any> = $state(
    untrack(() => Object.fromEntries(choice.blanks.map((blank) => [blank.name, structuredClone(blank.default)]))),
  );
  const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const filled = choice.blanks.map(({ name }) => [name, $state.snapshot(values[name])]).filter(([, value]) => value != null);
    onplay({ ...choice.move, ...Object.fromEntries(filled) });
  }
</script>

<form aria-label={choice.text} {onsubmit}>
  {#each choice.blanks as { name, label, kind, least, most, options, optional } (name)}
    {#if kind === "several"}
      {const wrong = $derived(values[name].length < least || values[name].length > most)}
      <fieldset>
        <legend>{label} <small>{t("words-pick-some", { least })}</small></legend>
        {#each options as option, place}
          <label class="tick">
            <input
              type="checkbox"
              value={option.value}
              bind:group={values[name]}
              {@attach (box) => box.setCustomValidity(wrong && !place ? t("words-pick-some", { least }) : "")}
            />
            {option.label}
          </label>
        {/each}
      </fieldset>
    {:else if kind === "tick"}
      <label class="tick"><input type="checkbox" bind:checked={values[name]} /> {label}</label>
    {:else if kind === "one"}
      <label>
        {label}
        <select onchange={(event) => (values[name] = options[event.currentTarget.selectedIndex].value)}>
          {#each options as option}<option selected={same(option.value, values[name])}>{option.label}</option>{/each}
        </select>
      </label>
    {:else if kind === "number"}
      <label>
        {t("words-range", { label, least, most })}
        <input type="number" min={least} max={most} required={!optional} bind:value={values[name]} />
      </label>
    {:else if most > LONGEST_LINE}
      <label>{label}<textarea rows="5" maxlength={most} bind:value={values[name]}></textarea></label>
    {:else}
      <label>{label}<input maxlength={most} required={least > 0} autocomplete="off" bind:value={values[name]} /></label>
    {/if}
  {/each}
  <button class="button primary" aria-disabled={!ready}>{t("words-confirm")}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin: 0.5rem 0 0.3rem 0.8rem;
    padding-left: 0.8rem;
    border-left: 0.2rem solid var(--gold);
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }

  legend {
    padding: 0;
    font-weight: 900;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.75rem;
  }

  .tick input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
  }

  textarea {
    padding: 0.5rem 0.75rem;
    border: 2px solid var(--ink-soft);
    border-radius: 0.6rem;
    background: var(--paper-light);
    color: var(--ink);
    font: inherit;
    resize: vertical;
  }
</style>
