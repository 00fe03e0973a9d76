<!-- The shape of every one-screen aid. A game words it with an `aid-NAME` for each chapter and line. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words.svelte";
  import Emphasis from "./Emphasis.svelte";

  type Props = {
    goal: string;
    /** The drawing beside the goal. */
    emblem: string;
    /** By chapter, each line's picture: an address, or whatever `picture` can draw. */
    chapters: Record<string, Record<string, string>>;
    picture?: Snippet<[string]>;
    children?: Snippet;
  };
  let { goal, emblem, chapters, picture, children }: Props = $props();
</script>

<div class="aid" data-aid>
  <p class="goal"><img src={emblem} alt="" /><span><Emphasis text={goal} /></span></p>
  {#each Object.entries(chapters) as [chapter, lines] (chapter)}
    <section>
      <h3>{t(`aid-${chapter}`)}</h3>
      <ul>
        {#each Object.entries(lines) as [line, drawing] (line)}
          <li>
            <span class="picture" aria-hidden="true">{#if picture}{@render picture(drawing)}{:else}<img src={drawing} alt="" />{/if}</span>
            <p><Emphasis text={t(`aid-${line}`)} /></p>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  {#if children}<section>{@render children()}</section>{/if}
</div>

<style>
  .aid {
    --picture: 2.4rem;
    display: grid;
    gap: 0.45rem 1.5rem;
    font-size: 0.875rem;
    line-height: 1.2;
  }

  .goal,
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .goal {
    padding: 0.35rem 0.6rem;
    border-radius: 0.8rem;
    background: var(--plum);
    color: var(--on-dark);
    font-size: 1.08em;
  }

  .goal img {
    flex: none;
    width: calc(var(--picture) * 1.2);
    height: calc(var(--picture) * 1.2);
    object-fit: contain;
  }

  section :global(h3) {
    margin-bottom: 0.25rem;
    border-bottom: 2px solid var(--gold);
    font-size: 1.3em;
  }

  ul {
    display: grid;
    gap: 0.3em;
  }

  .picture {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--picture);
    height: var(--picture);
  }

  .picture > :global(img) {
    width: 100%;
    height: 100%;
    border-radius: 0.35rem;
    object-fit: contain;
  }

  @media (min-width: 44rem) {
    .aid {
      --picture: 3.3rem;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      row-gap: 0.9rem;
      font-size: 1rem;
    }

    .goal,
    section:last-child:nth-of-type(odd) {
      grid-column: 1 / -1;
    }

    section:last-child:nth-of-type(odd) ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 1.5rem;
    }

    ul {
      row-gap: 0.6em;
    }
  }

  @media (max-width: 19rem) {
    .aid {
      --picture: 1.4rem;
    }

    .goal,
    li {
      align-items: start;
      gap: 0.3rem;
    }
  }
</style>
