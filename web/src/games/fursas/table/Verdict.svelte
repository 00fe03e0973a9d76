<!-- The total, success or failure, and each Exploit: won, failed, or no longer in effect. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { upTo } from "../../../parts/numbers";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { type Roll } from "../view";

  let { roll }: { roll: Roll } = $props();
</script>

<p>
  {#if roll.total !== null}
    <span class="total">
      <b>= {roll.total}</b>
      <small>{roll.needed === null ? t("against-hidden") : t("against", { needed: roll.needed })}</small>
    </span>
  {/if}
  <strong class={{ success: roll.success }}>
    <Icon name={roll.success ? "check" : "close"} />{t(roll.success ? "success" : "failure")}
  </strong>
  {#if roll.exploits}
    <span role="img" aria-label={t("exploits-won", { won: roll.won, exploits: roll.exploits })}>
      {#each upTo(roll.exploits) as place}
        <img class={{ void: place > roll.special_effects }} src={art("exploit")} alt="" />
      {/each}
      <small>{roll.won}/{roll.exploits}</small>
    </span>
  {/if}
</p>

<style>
  p,
  strong,
  span {
    display: flex;
    align-items: center;
  }

  p {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4em;
  }

  strong {
    gap: 0.2em;
    padding: 0 0.6em 0 0.35em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--red);
    color: var(--paper-light);
    font-weight: 900;
  }

  .total {
    align-items: baseline;
    gap: 0.25em;
    color: var(--total, var(--ink));
    white-space: nowrap;
  }

  b {
    font-size: 1.45em;
    font-weight: 900;
  }

  .success {
    background: var(--green);
  }

  img {
    width: 1.35em;
  }

  .void {
    opacity: 0.8;
    filter: grayscale(1) brightness(1.3);
    scale: 0.8;
  }

  small {
    font-size: 0.75em;
  }
</style>
