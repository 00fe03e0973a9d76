<!-- Success or failure, and each Exploit: won, failed, or no longer in effect. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { type Roll, upTo } from "../view";

  let { roll }: { roll: Roll } = $props();
</script>

<p>
  <strong class={{ success: roll.success }}>
    <Icon name={roll.success ? "check" : "close"} />{t(roll.success ? "success" : "failure")}
  </strong>
  {#if roll.exploits}
    <span>
      {#each upTo(roll.exploits) as place}
        <img class={{ void: place > roll.special_effects }} src={art("exploit")} alt="" />
      {/each}
    </span>
    <small>{t("exploits-won", { won: roll.won, exploits: roll.exploits })}</small>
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
    justify-content: var(--sum-align, center);
    gap: 0 0.4em;
  }

  strong {
    gap: 0.2em;
    padding: 0 0.6em 0 0.35em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--red);
    color: #fff;
    font-weight: 900;
  }

  .success {
    background: var(--green);
  }

  img {
    width: 1.35em;
  }

  .void {
    opacity: 0.45;
    filter: grayscale(1);
    scale: 0.8;
  }

  small {
    font-size: 0.75em;
  }
</style>
