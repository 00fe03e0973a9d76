<script lang="ts">
  import { maybe, t } from "../../../shell/words.svelte";
  import { type Aiming, TOOLS } from "../aiming.svelte";
  import Sign from "../board/Sign.svelte";
  import { art } from "../cards";
  import { KEYS } from "../keys";

  let { aiming }: { aiming: Aiming } = $props();
</script>

{#snippet action(name: keyof typeof KEYS, possible: boolean, onclick: () => unknown, pressed?: boolean)}
  <button
    class={["button", name, { primary: name === "draw", impossible: !possible }]}
    disabled={!possible}
    aria-label={maybe(`do-${name}-in-full`)}
    aria-pressed={pressed}
    aria-keyshortcuts={KEYS[name]}
    data-spot="do-{name}"
    {onclick}
  >
    <span class="sign">
      {#if name === "draw"}<img src={art("card-back")} alt="" />{:else}<Sign {name} />{/if}
    </span>
    {t(`do-${name}`)}
    <kbd aria-hidden="true">{KEYS[name].toUpperCase()}</kbd>
  </button>
{/snippet}

{@render action("pass", !!aiming.offered("pass"), () => aiming.play(aiming.offered("pass")))}
{#each TOOLS as tool (tool)}
  {@render action(tool, aiming.movesOf(tool).length > 0, () => aiming.use(tool), aiming.tool === tool)}
{/each}
{@render action("draw", !!aiming.offered("draw"), () => aiming.play(aiming.offered("draw")))}

<style>
  .button {
    position: relative;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.1rem;
    min-width: 44px;
    height: 3.6rem;
    padding: 0 0.15rem;
    font-size: 0.68rem;
  }

  /* The guard against double taps is too short to be worth a flicker. */
  .button:disabled:not(.impossible) {
    opacity: 1;
  }

  .button.impossible {
    box-shadow: none;
    opacity: 0.35;
  }

  .draw {
    flex-grow: 2.2;
    font-size: 0.8rem;
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--gold);
  }

  .sign {
    width: 1.7rem;
  }

  kbd {
    position: absolute;
    top: -0.5rem;
    right: -0.2rem;
    width: 1.05rem;
    border-radius: 0.25rem;
    background: var(--ink);
    color: var(--paper);
    font: 800 0.68rem/1.05rem Nunito, sans-serif;
  }

  @media (hover: none) {
    kbd {
      display: none;
    }
  }

  @media (max-width: 19rem) {
    .button {
      flex: 1 1 30%;
      height: 2.4rem;
    }

    .sign {
      width: 1rem;
    }
  }
</style>
