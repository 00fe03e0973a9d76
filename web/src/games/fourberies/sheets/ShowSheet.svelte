<!-- The show, paid line by line. It stays until the player has read it. -->
<script lang="ts">
  import Narration from "../../../parts/Narration.svelte";
  import Sheet from "../../../parts/Sheet.svelte";
  import { signed, t } from "../../../shell/words.svelte";
  import type { Game } from "../view";
  import Account from "./Account.svelte";
  import Curtain from "./Curtain.svelte";

  let { game, onclose }: { game: Game; onclose(): void } = $props();

  const view = $derived(game.view);
  const show = $derived(view.shows.at(-1)!);
  const beat = $derived(view.phase === "show" && view.season === view.shows.length ? game.beat : null);
  const performer = $derived(beat?.event.args.seat as number | undefined);

  $effect(() => {
    document.querySelector(`dialog [data-account="${performer}"]`)?.scrollIntoView({ block: "nearest" });
  });

  const takings = (seat: number) => show.payments.reduce((sum, paid) => sum + (paid.seat === seat ? paid.ecus : 0), 0);
</script>

<Sheet title={t("show-of", { season: view.shows.length })} size="wide" {onclose}>
  <Curtain --height="clamp(6rem, min(11vw, 18vh), 10rem)" mood={show.mood} cast={performer === undefined ? [] : view.troupes[performer].actors} />
  <p>{t("king-wants", { mood: show.mood })}</p>
  <div>
    {#each view.troupes as _, seat (seat)}
      <Account {game} {seat} only={show} total={signed(takings(seat))} lit={seat === performer} />
    {/each}
  </div>
  {#snippet footer()}
    {#if beat}
      <Narration session={game} event={beat.event} />
    {:else}
      <button class="button primary" data-continue onclick={onclose}>{t(game.result ? "see-result" : "next-season")}</button>
    {/if}
  {/snippet}
</Sheet>

<style>
  p {
    margin: -0.4rem 0;
    font: 800 1.15rem var(--display);
    text-align: center;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem;
  }

  /* Room for the lines to come, so that the sheet does not jump as it fills. */
  div > :global(section) {
    min-height: 6rem;
    scroll-margin: 0.75rem;
  }

  button {
    width: 100%;
  }
</style>
