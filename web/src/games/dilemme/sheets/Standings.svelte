<!-- How a reign ended, and how the houses were placed. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { t } from "../../../shell/words.svelte";
  import Honours from "../Honours.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import type { Reign } from "../view";
  import Note from "./Note.svelte";

  let { game, reign }: { game: Game; reign: Reign } = $props();

  const how = $derived(reign.ending === "died" && reign.finale ? "closed" : String(reign.ending));
</script>

<Note name={how === "died" ? "skull" : how === "closed" ? "succession" : "abdication"} title={t("farewell-title", { how, king: reign.king })}>
  <p>{t("farewell", { how })}</p>
</Note>
<ol>
  {#each reign.scores.toSorted((a, b) => a.place - b.place) as score (score.seat)}
    <li class={{ first: score.place === 1 }}>
      <b>{t("place", { place: score.place })}</b>
      <Emblem seat={score.seat} size="1.7rem" />
      <bdi class="clipped">{game.name(score.seat)}</bdi>
      <Piece name="agenda-{score.agenda}" label={t("agenda", { agenda: score.agenda })} />
      <Piece name="points" label={t("points")} count={score.points} />
      <Honours of={score} gain />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto auto auto;
    gap: 0.15rem 0.5rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding: 0.15rem 0.5rem;
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--ink) 6%, transparent);
  }

  .first {
    background: var(--highlight);
    font-weight: 900;
  }

  bdi {
    justify-self: start;
    max-width: 100%;
  }

  @media (max-width: 19rem) {
    ol {
      grid-template-columns: minmax(0, 1fr);
    }

    li {
      display: flex;
      flex-wrap: wrap;
      gap: 0.15rem 0.5rem;
    }
  }
</style>
