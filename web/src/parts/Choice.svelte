<!-- A few choices side by side. It shows `value`, so a choice that the server refuses never looks taken. -->
<script lang="ts" generics="Value">
  type Props = {
    label: string;
    help?: string;
    choices: { value: Value; label: string }[];
    value: Value;
    disabled?: boolean;
    onchoose(value: Value): unknown;
  };
  let { label, help, choices, value, disabled = false, onchoose }: Props = $props();

  const MOST_IN_A_ROW = 6;
</script>

<fieldset {disabled}>
  <legend>{label}</legend>
  <div class={{ many: choices.length > MOST_IN_A_ROW }} style:--half={Math.ceil(choices.length / 2)}>
    {#each choices as choice}
      <button aria-pressed={choice.value === value} onclick={() => onchoose(choice.value)}>{choice.label}</button>
    {/each}
  </div>
  {#if help}<p class="help">{help}</p>{/if}
</fieldset>

<style>
  legend {
    padding: 0;
    font-weight: 800;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    margin: 0.25rem 0;
    padding: 0.2rem;
    border-radius: 0.7rem;
    background: var(--paper-shade);
  }

  button {
    flex: 1 1 auto;
    min-width: 2.75rem;
    min-height: 2.75rem;
    padding: 0 0.5rem;
    border-radius: 0.55rem;
    color: var(--ink);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--gold);
    font-weight: 900;
  }

  :global([data-theme="dark"]) [aria-pressed="true"] {
    background: var(--highlight);
    box-shadow: inset 0 0 0 2px #f2b632;
    color: #ffe28a;
  }

  button:disabled:not([aria-pressed="true"]) {
    opacity: 0.6;
  }

  /* Two even rows, where one would leave a stray few stretched under it. */
  @media (max-width: 30rem) {
    .many button {
      flex-basis: calc(100% / var(--half) - 0.2rem);
    }
  }
</style>
