<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import Cover from "../Cover.svelte";
  import { attempt } from "../notices.svelte";
  import { openTable } from "../openTable";
  import { inPage, visit } from "../route.svelte";
  import type { OfferedGame } from "../types";
  import { t } from "../words.svelte";

  /** `known`: this browser has sat at a table of that game. */
  let { game, known }: { game: OfferedGame; known: boolean } = $props();
  const id = $props.id();
  let opening = $state(false);

  async function play() {
    opening = true;
    await attempt(() => openTable(game));
    opening = false;
  }
</script>

<article class="panel" data-game={game.id}>
  <Cover game={game.id} />
  <header>
    <h2 {id}>{t("game-title", {}, game.id)}</h2>
    <p class="players"><Icon name="people" /> {t("players-range", { least: game.min_players, most: game.max_players, span: game.max_players - game.min_players }, game.id)}</p>
  </header>
  <div class="words">
    <p>{t("game-pitch", {}, game.id)}</p>
    <div class="ways">
      <a class={["button", { primary: !known }]} href="learn/{game.id}" aria-describedby={id} onclick={inPage(() => visit(`learn/${game.id}`))}>
        <Icon name="book" />
        {t(known ? "learn-again" : "learn-first")}
      </a>
      <button class={["button", { primary: known }]} aria-describedby={id} disabled={opening} onclick={play}>
        <Icon name="play" />
        {t("play", {}, game.id)}
      </button>
    </div>
    <p class="help">{t("game-credits", {}, game.id)}</p>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-rows: auto auto 1fr;
    padding: 0;
    overflow: hidden;
  }

  header {
    display: grid;
    align-content: center;
    gap: 0.5rem;
    padding: 0.9rem 1rem 0;
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.5rem 1rem 1rem;
  }

  h2 {
    font-size: 1.8rem;
  }

  .players {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    color: var(--red);
    font-weight: 800;
  }

  .ways {
    display: grid;
    gap: 0.6rem;
    margin: auto 0 0.25rem;
  }

  .button {
    font-size: 1.1rem;
  }

  .help {
    font-size: 0.78rem;
  }

  /* One under another, boxes are low, so that a phone's first screen shows that there are several. */
  @media (min-width: 21rem) and (max-width: 37.99rem) {
    article {
      grid-template: auto 1fr / 44% minmax(0, 1fr);
    }

    article > :global(:first-child) {
      height: 100%;
      border-bottom-right-radius: 0.9rem;
    }

    header {
      gap: 0.25rem;
      padding: 0.4rem 0.6rem 0.4rem 0.8rem;
    }

    h2 {
      font-size: 1.45rem;
      overflow-wrap: anywhere;
    }

    .words {
      grid-column: 1 / -1;
      padding: 0.6rem 0.8rem 0.7rem;
      font-size: 0.94rem;
    }

    .ways {
      display: flex;
      flex-wrap: wrap;
      gap: 0.5rem;
    }

    .button {
      flex: 1 1 auto;
      gap: 0.3rem;
      padding-inline: 0.45rem;
      font-size: 0.94rem;
    }

    .help {
      font-size: 0.72rem;
      line-height: 1.25;
    }
  }

  /* Side by side, boxes keep their buttons level. */
  @media (min-width: 38rem) {
    .help {
      min-height: 4lh;
    }
  }

  @container (max-width: 18rem) {
    header,
    .words {
      padding-inline: 0.8rem;
      font-size: 0.95rem;
    }

    h2 {
      font-size: 9cqi;
    }

    .button {
      padding-inline: 0.4rem;
      font-size: 1rem;
    }

    .help {
      min-height: 5lh;
      font-size: 0.74rem;
    }
  }
</style>
