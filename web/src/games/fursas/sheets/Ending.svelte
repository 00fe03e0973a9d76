<!-- After an evening: what each person did, where the Fursas went, the logs, and who comes next time. -->
<script lang="ts">
  import Armed from "../../../parts/Armed.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import { getDesk } from "../desk.svelte";
  import Coin from "../table/Coin.svelte";
  import { GM, type Tally } from "../view";
  import Evenings from "./Evenings.svelte";
  import { toggled } from "./fields";
  import Inferred from "./Inferred.svelte";
  import People from "./People.svelte";

  const COLUMNS: [keyof Tally, string][] = [["tests", "die"], ["exploits", "exploit"], ["flaws", "flaw"], ["disasters", "disaster"]];
  const FLOWS = [["gained", "coin-common"], ["spent", "coin-gm"], ["lost", "scene"]];

  const desk = getDesk();
  const { session } = desk;
  const players = $derived(desk.view.people.map((_, seat) => seat).filter((seat) => seat !== GM));
  let missing = $state<number[]>([]);
  let options = $state({ ...session.options });

  const coming = $derived(players.filter((seat) => !missing.includes(seat)));
  const sum = (flow: string) => Object.entries(desk.view.ledger).reduce((all, [name, count]) => all + (name.startsWith(flow) ? count : 0), 0);
</script>

<div class="ending stack">
  <header>
    <img src={art("horizon")} alt="" />
    <h1>{t("evening-over", { evening: desk.view.evening })}</h1>
  </header>
  <section class="panel stack">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each COLUMNS as [name, picture]}<th scope="col"><img src={art(picture)} alt="" />{t(`tally-${name}`)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each desk.view.people as { attended, character, tally }, seat}
          {#if attended}
            <tr>
              <th scope="row"><span><Coin mint={seat} size="1.7rem" /><bdi class="clipped">{character || session.name(seat)}</bdi></span></th>
              {#each COLUMNS as [name]}<td>{name === "tests" ? `${tally.successes}/${tally.tests}` : tally[name]}</td>{/each}
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
    <ul>
      {#each FLOWS as [flow, picture]}<li><img src={art(picture)} alt="" /><b>{sum(flow)}</b>{t(`flow-${flow}`)}</li>{/each}
    </ul>
  </section>
  <section class="panel stack" data-table-only>
    {#if session.host}
      <People label={t("who-comes-next")} seats={players} chosen={coming} onchoose={(seat) => (missing = toggled(missing, seat))} />
      <Inferred bind:options />
      <Armed>
        <button class="button primary" disabled={!coming.length} onclick={() => session.rematch({ seats: [GM, ...coming], options })}>
          {t("rematch")}
        </button>
      </Armed>
    {/if}
    <p class="help">{t("campaign-kept")}</p>
  </section>
  <section class="panel stack" data-table-only><h2>{t("evenings")}</h2><Evenings /></section>
</div>

<style>
  .ending {
    width: min(100%, 42rem);
    margin: 0 auto;
    padding: 0.75rem;
  }

  header {
    overflow: hidden;
    border: 2px solid var(--gold-dark);
    border-radius: 1rem;
    background: #2f2550;
  }

  header img {
    width: 100%;
  }

  h1 {
    padding: 0.5rem;
    font-size: 1.6rem;
    text-align: center;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }

  thead td {
    width: 32%;
  }

  thead th {
    font-size: 0.62rem;
    line-height: 1.1;
    vertical-align: top;
  }

  section img {
    width: 2rem;
    margin: 0 auto 0.1rem;
  }

  tbody tr {
    height: 2.2rem;
    border-top: 2px solid var(--paper-shade);
  }

  tbody span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  b {
    display: block;
    font-size: 1.4rem;
    font-weight: 900;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
    padding: 0.5rem;
    border-radius: 0.7rem;
    background: var(--paper-shade);
    font-size: 0.85rem;
    font-weight: 800;
    text-align: center;
  }

  @media (max-width: 19rem) {
    .ending {
      padding: 8px;
    }

    tr {
      display: grid;
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    thead td {
      display: none;
    }

    thead th {
      font-size: 0.52rem;
    }

    section img {
      width: 1.4rem;
    }

    tbody tr {
      height: auto;
    }

    tbody th {
      grid-column: 1 / -1;
    }

    ul {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
