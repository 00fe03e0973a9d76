<!-- What opens a reign: the prologue, or all that a table needs after weeks away. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import Sheet from "../../../parts/Sheet.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import Prose from "../card/Prose.svelte";
  import Tableau from "../card/Tableau.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import { picture } from "../telling";
  import Entry from "./Entry.svelte";
  import Standings from "./Standings.svelte";

  let { game, onclose }: { game: Game; onclose(): void } = $props();

  const view = $derived(game.view);
  // The view drops its recap with the first decision, which must not snatch the page from a slow reader.
  const first = untrack(() => game.view.recap!);
  const recap = $derived(view.recap ?? first);
</script>

<Sheet title={t(recap.last ? "recap" : "prologue")} size="wide" {onclose}>
  <div class="opening">
    <Tableau scene="hall" figure="king">
      <p class="rubric">{t(view.finale ? "last-reign-of" : "reign-of", { reign: view.reign, realm: local(view.realm) })}</p>
      <h3>{t("king-name", { king: view.king })}</h3>
    </Tableau>
  </div>
  {#if view.finale}<p class="quoted">{t("finale-opens")}</p>{/if}
  {#if recap.prologue}<div class="prologue"><Prose text={recap.prologue} initial /></div>{/if}

  {#if recap.last}
    <div class="columns">
      <section class="stack">
        <h3>{t("previous-reign")}</h3>
        <Standings {game} reign={recap.last} />
      </section>
      {#if recap.decisions.length}
        <section class="stack">
          <h3>{t("what-was-decided")}</h3>
          <ul>
            {#each recap.decisions as { title, label, side, seat }}
              <li>
                <Piece name={side} label={t("side", { side })} />
                <span><b>{local(title)}</b> <span class="quoted">{local(label)}</span></span>
                <span title={game.name(seat)}><Emblem {seat} size="1.4rem" /></span>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    </div>
  {/if}

  {#if recap.legacy.length}
    <h3>{t("legacy")}</h3>
    <ul data-legacy>
      {#each recap.legacy as event}
        {const drawing = $derived(picture(event))}
        <li>
          {#if drawing}<img src={drawing} alt="" />{:else}<Piece name="power" />{/if}
          <span>{game.say(event)}</span>
        </li>
      {/each}
    </ul>
  {/if}

  {#if recap.last && view.stories.length}
    <h3>{t("where-stories-stand")}</h3>
    <div class="columns">
      {#each view.stories as story}<Entry {game} entry={{ ...story, kind: story.ended ? "ending" : "envelope" }} />{/each}
    </div>
  {/if}

  {#snippet footer()}<button class="button primary" data-enter onclick={onclose}>{t("enter-council")}</button>{/snippet}
</Sheet>

<style>
  .opening {
    --tableau: clamp(9rem, 22vh, 14rem);
    margin: -1rem -1rem 0;
    font-size: clamp(1.1rem, 2.2vw, 1.7rem);
  }

  .prologue {
    max-width: 40rem;
    margin: 0 auto;
    font-size: clamp(1.02rem, 1.4vw, 1.2rem);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 1rem 1.5rem;
  }

  ul {
    --piece: 1.5rem;
    display: grid;
    gap: 0.3rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.94rem;
    line-height: 1.15;
  }

  img {
    width: 1.5rem;
  }

  b {
    font-weight: 800;
  }

  button {
    width: 100%;
  }

  @media (max-width: 19rem) {
    .opening {
      margin: -12px -12px 0;
    }
  }
</style>
