<!-- The six secret agendas. Those handed to the player can be picked; any can be tried on the tracks. -->
<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import type { Game } from "../staging";
  import AgendaCard from "./AgendaCard.svelte";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const handed = $derived(game.movesOf("agenda").map((move) => move.agenda));
  const shown = $derived(game.view.agendas.filter(({ id }) => !handed.length || handed.includes(id)));
</script>

<section>
  <h2>{t(handed.length ? "agendas-handed" : "agendas-all")}</h2>
  {#each shown as agenda (agenda.id)}
    <button class="parchment" aria-pressed={desk.agenda === agenda} data-agenda={agenda.id} onclick={() => (desk.picked = agenda.id)}>
      <AgendaCard {agenda} />
    </button>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.55rem;
    min-height: 0;
    margin: -0.3rem;
    padding: 0.3rem 0.3rem 0.5rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  h2 {
    color: #ffd97a;
    font-size: 1.2rem;
    text-align: center;
    text-shadow: 0 2px 4px #000;
  }

  button {
    flex: 1 0 auto;
    max-height: 9rem;
    padding: 0.35rem 0.6rem;
    box-shadow: 0 3px 8px #0008;
  }

  [aria-pressed="true"] {
    background: #fff3c4;
    box-shadow: 0 0 0 4px var(--gold);
  }
</style>
