<!-- The card that lies on the lectern, whichever face it shows. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** The more `letters` its text has, the smaller they are set. */
  type Props = { kind: string; letters?: number; head: Snippet; children: Snippet; foot?: Snippet };
  let { kind, letters = 0, head, children, foot }: Props = $props();

  const ROOM_FOR_LETTERS = 500;
</script>

<article class="parchment printed" data-card={kind} style:--fit={Math.min(1, Math.sqrt(ROOM_FOR_LETTERS / letters))}>
  {@render head()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="words" tabindex="0">{@render children()}</div>
  {#if foot}<footer>{@render foot()}</footer>{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    animation: turn 0.55s ease-out;
  }

  .words {
    display: grid;
    flex: 1 1 auto;
    align-content: safe center;
    gap: 0.6em;
    padding: 0.6em 0.8em 0.45em;
    font-size: max(0.92em, var(--fit) * 1em);
    outline-offset: -3px;
  }

  footer {
    display: grid;
    gap: 0.4em;
    padding: 0 0.55em 0.55em;
    background: linear-gradient(transparent, #efdcae);
  }

  @keyframes turn {
    from {
      transform: perspective(70rem) rotateY(-88deg);
    }
  }

  @media (min-width: 62rem) {
    article {
      flex: 1;
      font-size: clamp(0.95rem, 1.98vh, 1.3rem);
    }

    .words {
      padding: 0.7em 1.1rem 0.5em;
      overflow-y: auto;
      /* A shadow at the foot, for as long as there is more to scroll to. */
      background: linear-gradient(transparent, #fdf6e2 60%) bottom / 100% 3em no-repeat local,
        linear-gradient(transparent, #6e4a1a77) bottom / 100% 0.9em no-repeat;
      font-size: max(0.84em, var(--fit) * 1em);
      scrollbar-width: thin;
    }

    footer {
      padding: 0 0.7em 0.7em;
    }
  }
</style>
