<!-- Exploits to dare and Fursas to stake. Under each stands the chance that a tap on it would give. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import Coin, { type Mint } from "../table/Coin.svelte";
  import { type Pending } from "../view";

  let { test }: { test: Pending } = $props();

  const desk = getDesk();
  const side = $derived(desk.side(test.seat));
  const inReach = $derived(test.pool + desk.view.pools[side]);
  const ownInReach = $derived(test.personal + desk.view.people[test.seat].personal > 0);
  const chances = $derived(desk.throwing === "outcome" ? undefined : test.odds?.every_exploit);

  /** A tap on the last one that is lit puts it back. */
  const stake = (name: "exploits" | "personal" | "pool", place: number) =>
    desk.play({ type: "stake", test: test.id, [name]: place === test[name] ? place - 1 : place });
</script>

{#snippet slot(spot: string, mint: Mint | null, label: string, lit: boolean, there: boolean, chance: number | undefined, onclick: () => unknown)}
  <button data-spot={spot} aria-describedby={chances ? `chance-${spot}` : undefined} aria-pressed={lit} disabled={!there} {onclick}>
    <span class="unseen">{label}</span>
    <span class="piece">
      {#if mint === null}<img src={art("exploit")} alt="" />{:else if there}<Coin {mint} />{/if}
    </span>
    {#if chances}<small id="chance-{spot}" aria-hidden="true">{there && !lit && chance !== undefined ? t("percent", { chance }) : ""}</small>{/if}
  </button>
{/snippet}

<div role="group" aria-label={t("exploits")}>
  <p>
    {t("exploits")}
    {#if test.exploits && test.needed !== null && !desk.view.dice.each}
      <b>{t("reach", { needed: test.needed })}</b>
    {:else}
      <i>{t("exploit-costs", { step: desk.view.dice.step })}</i>
    {/if}
  </p>
  {#each upTo(5) as count}
    {const chance = $derived(chances?.[count][test.personal + test.pool])}
    {@render slot(`exploit-${count}`, null, t("dare-exploits", { count }), count <= test.exploits, true, chance, () => stake("exploits", count))}
  {/each}
</div>
<div role="group" aria-label={t("fursas")}>
  <p>{t("fursas")}{#if test.boost}<b>+{test.boost}</b>{:else}<i>{t("fursa-gives")}</i>{/if}</p>
  {#each upTo(5) as count}
    {const chance = $derived(chances?.[test.exploits][test.personal + count])}
    {@render slot(`stake-pool-${count}`, side, t("stake-pool", { count }), count <= test.pool, count <= inReach, chance, () => stake("pool", count))}
  {/each}
  {@render slot("stake-personal", test.seat, t("stake-personal"), test.personal > 0, ownInReach, chances?.[test.exploits][test.pool + 1], () => stake("personal", 1))}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 4rem repeat(6, minmax(0, 1fr));
    align-items: start;
    gap: 0.1rem;
  }

  p {
    display: grid;
    align-content: center;
    height: 2.6rem;
    font-size: 0.8rem;
    font-weight: 800;
    line-height: 1.15;
  }

  b {
    color: var(--red);
    font-weight: 900;
    white-space: nowrap;
  }

  i {
    color: var(--ink-soft);
    font-style: normal;
    font-weight: 600;
    white-space: nowrap;
  }

  button {
    display: grid;
    justify-items: center;
    min-height: 2.75rem;
    position: relative;
  }

  .piece {
    display: grid;
    place-items: center;
    width: min(100%, 2.7rem);
    aspect-ratio: 1;
    border: 2px dashed #2b1a2e44;
    border-radius: 50%;
  }

  .piece > :global(*) {
    width: 100%;
    opacity: 0.75;
    scale: 0.72;
    transition: scale 0.2s, opacity 0.2s, filter 0.2s;
  }

  img {
    filter: grayscale(0.8);
  }

  [aria-pressed="true"] .piece {
    border: 2px solid var(--ink);
    background: var(--ink);
    box-shadow: 0 0 0 2px #f2b632, 0 0 10px #f2b632;
  }

  [aria-pressed="true"] .piece > :global(*) {
    opacity: 1;
    filter: none;
    scale: 1.05;
  }

  small {
    height: 0.85rem;
    color: var(--ink-soft);
    font-size: 0.7rem;
    font-weight: 800;
  }

  @media (max-width: 19rem) {
    div {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }

    p {
      display: flex;
      grid-column: 1 / -1;
      gap: 0.5em;
      height: auto;
    }
  }
</style>
