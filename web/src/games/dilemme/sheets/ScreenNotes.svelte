<script lang="ts">
  import { local, t, typeset } from "../../../shell/words.svelte";
  import Honours from "../Honours.svelte";
  import Piece from "../Piece.svelte";
  import AgendaCard from "../setup/AgendaCard.svelte";
  import type { Screen, View } from "../view";
  import Boxes from "./Boxes.svelte";
  import Note from "./Note.svelte";

  let { view, you }: { view: View; you: Screen } = $props();

  const agenda = $derived(view.agendas.find(({ id }) => id === you.agenda));
</script>

<p class="purse">
  <span><Piece name="power" count={you.power} /> {t("power")}</span>
  <span><Piece name="coin" count={you.coins} /> {t("coins")}</span>
</p>

{#if agenda}
  <h3>{t("secret-agenda")}</h3>
  <div class="framed"><AgendaCard {agenda} /></div>
  <p class="help">{t("agenda-now", { points: agenda.now })}</p>
{/if}

<h3>{t("achievements")}</h3>
{#each you.achievements as achievement}
  <Note name={achievement.story ? "key" : "achievement"} title={local(achievement.title)}>
    <p>{typeset(local(achievement.text))}</p>
    <p class="row">
      <Boxes boxes={achievement.boxes} ticks={achievement.ticks} />
      <Honours of={achievement} gain />
      {#each ["power", "coins"] as const as what (what)}
        {#if achievement.bonus[what]}
          <span><Piece name={what} label={t(what)} count="+{achievement.bonus[what]}" /> <small>{t("each-reign")}</small></span>
        {/if}
      {/each}
    </p>
  </Note>
{/each}
{#if you.locked}<Note name="key"><p class="help">{t("achievement-locked")}</p></Note>{/if}

<h3>{t("agenda-lines")}</h3>
<p class="help">{t("agenda-lines-help")}</p>
<ul>
  {#each you.lines as line (line.agenda)}
    <li>
      <Piece name="agenda-{line.agenda}" --piece="1.9rem" />
      <b>{t("agenda", { agenda: line.agenda })}</b>
      <Boxes boxes={line.boxes} ticks={line.ticks} />
      <Honours of={line} gain />
    </li>
  {/each}
</ul>

<style>
  .purse {
    display: flex;
    justify-content: space-evenly;
    font-size: 1.3rem;
  }

  .framed {
    padding: 0.5rem;
    border: 1.5px solid #b58a3a;
    border-radius: 0.7rem;
    background: var(--paper-light);
  }

  ul {
    display: grid;
    grid-template-columns: auto auto 1fr auto;
    gap: 0.3rem 0.6rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  @media (max-width: 19rem) {
    .purse {
      flex-wrap: wrap;
    }

    ul {
      grid-template-columns: minmax(0, 1fr);
    }

    li {
      display: flex;
      flex-wrap: wrap;
      gap: 0.3rem;
    }
  }
</style>
