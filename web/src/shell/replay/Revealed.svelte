<!-- Every secret at once. A game draws its own in `Secrets.svelte`; else each seat shows its latest private lines. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { t } from "../words.svelte";
  import Pane from "./Pane.svelte";
  import type { Screening } from "./screening.svelte";
  import type { SecretsProps } from "./types";

  let { screening, strip = false }: { screening: Screening; strip?: boolean } = $props();

  const LINES = 3;
  const drawings = import.meta.glob<Component<SecretsProps<unknown>>>("../../games/*/Secrets.svelte", { import: "default" });

  const game = $derived(screening.outline.game);
  const drawing = $derived(drawings[`../../games/${game}/Secrets.svelte`]?.());
  const names = $derived(screening.moment.seats.map(({ name }) => name));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={{ strip }} tabindex="0" aria-label={t("replay-secrets")}>
  <h2 class="unseen">{t("replay-secrets")}</h2>
  <ul>
    {#if drawing}
      {#await drawing then Secrets}<Secrets {...screening.moment.revealed!} {names} />{/await}
    {:else if screening.session.game.Secrets}
      <screening.session.game.Secrets session={screening.session} views={screening.moment.revealed!.views} />
    {:else}
      {#each names as title, seat}
        <Pane {seat} {title}>
          {#each screening.log.filter(({ to }) => to?.includes(seat)).slice(-LINES) as event}
            <p>{screening.narrator.say(event)}</p>
          {:else}
            <p>{t("replay-no-secret")}</p>
          {/each}
        </Pane>
      {/each}
    {/if}
  </ul>
</section>

<style>
  section {
    position: relative;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }

  ul {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
  }

  /* Above the board, they leave it most of the height, and go on sideways. */
  .strip ul {
    flex-wrap: wrap;
    align-content: safe center;
    max-height: 12.4rem;
  }

  .strip ul > :global(*) {
    flex-grow: 1;
    width: 11rem;
  }

  .strip ul > :global(:only-child) {
    width: min(100%, 24rem);
  }
</style>
