<!-- The story card on top of each arc, and the rule that it keeps in force. -->
<script lang="ts">
  import { local, t, typeset } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";
  import Portrait from "./Portrait.svelte";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const stories = $derived(game.view.stories.filter(({ ended, ability }) => !ended || ability));
  const open = () => (desk.opened = { sheet: "stories" });
</script>

<section aria-label={t("stories")} data-spot="stories">
  <h2 class="rubric">{t("stories")}</h2>
  {#each stories as story}
    <button class={{ ruling: story.ability }} onclick={open}>
      <span class="title"><Portrait figure={story.figure} scene={story.scene} /><b>{local(story.title)}</b></span>
      {#if story.ability}<small>{typeset(local(story.ability))}</small>{/if}
    </button>
  {:else}
    <p>{t("no-story")}</p>
  {/each}
  {#if game.view.successions.length}
    <button onclick={open}>
      <span class="title"><Piece name="succession" --piece="var(--portrait)" /><b>{t("for-next-reign")}</b></span>
    </button>
  {/if}
</section>

<style>
  section {
    --portrait: 1.4rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    padding: 0 0.4rem 0.3rem;
  }

  h2,
  p {
    display: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.15rem 0.45rem 0.15rem 0.15rem;
    border-radius: 0.5rem;
    background: #ffffff12;
    text-align: left;
    min-height: 2.75rem;
  }

  .title {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }

  b {
    font: 800 0.82rem/1 var(--display);
  }

  small {
    color: #ffe08f;
    font-size: 0.72rem;
    line-height: 1.15;
  }

  @media (max-width: 61.99rem) {
    .ruling b {
      display: none;
    }
  }

  @media (min-width: 62rem) {
    section {
      --portrait: 2rem;
      flex-flow: column;
      gap: 0.35rem;
      padding: 0.6rem 0.45rem;
      contain: size;
      overflow-y: auto;
      border-left: 1px solid #d9a44144;
      scrollbar-width: thin;
    }

    h2 {
      display: block;
      color: #ffd97a;
      text-align: center;
    }

    p {
      display: block;
      margin: auto;
      color: var(--on-dark-soft);
      font-size: 0.8rem;
      text-align: center;
    }

    button {
      display: grid;
      gap: 0.25rem;
      padding: 0.3rem 0.35rem;
    }

    b {
      font-size: 0.92rem;
    }

    small {
      font-size: 0.76rem;
    }
  }
</style>
