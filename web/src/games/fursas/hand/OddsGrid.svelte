<!-- Every chance of a pending Test at a glance, where the screen has room. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import Coin from "../table/Coin.svelte";
  import type { Pending } from "../view";

  let { test, chances }: { test: Pending; chances: number[][] } = $props();

  const desk = getDesk();
</script>

<table>
  <caption>{t(desk.view.dice.each ? "odds-grid-each" : "odds-grid")}</caption>
  <thead>
    <tr>
      <td></td>
      {#each chances[0] as _, count}
        <th scope="col" aria-label={t("some-fursas", { count })}><span><Coin mint={desk.side(test.seat)} size="1.15rem" />{count}</span></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each chances as row, count}
      <tr>
        <th scope="row" aria-label={t("dare-exploits", { count })}><span><img src={art("exploit")} alt="" />{count}</span></th>
        {#each row as chance, fursas}
          <td aria-current={count === test.exploits && fursas === test.personal + test.pool} style:--chance="{chance}%">{chance}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
    text-align: center;
  }

  caption {
    padding: 0.4rem 0;
    font: 800 1.25rem var(--display);
    text-align: left;
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
  }

  img {
    width: 1.25rem;
  }

  tbody td {
    height: clamp(1.6rem, 4.4vh, 2.8rem);
    border-radius: 0.4rem;
    background: color-mix(in oklab, #7fd6a0 var(--chance), #f0c3ae);
    color: var(--outline);
    transition: background 0.3s;
  }

  tbody [aria-current="true"] {
    background: var(--ink);
    color: var(--gold);
    font-weight: 900;
  }
</style>
