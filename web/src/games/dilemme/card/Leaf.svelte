<!-- The card that lies on the lectern, whichever face it shows. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { kind: string; head: Snippet; children: Snippet; foot?: Snippet };
  let { kind, head, children, foot }: Props = $props();
</script>

<article class="parchment" data-card={kind}>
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
    flex: 0.001 1 auto;
    align-content: safe center;
    gap: 0.6em;
    padding: 0.6em 0.8em 0.45em;
    outline-offset: -3px;
  }

  footer {
    display: grid;
    gap: 0.4em;
    padding: 0 0.55em 0.55em;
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
      flex-grow: 0.2;
      padding: 0.8em 1.1em 0.6em;
      overflow-y: auto;
      scrollbar-width: thin;
    }

    article > :global(.tableau) {
      flex-grow: 5;
    }

    footer {
      padding: 0 0.7em 0.7em;
    }
  }
</style>
