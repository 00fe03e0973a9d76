<!-- Once the reign is over: its scores, line by line, and after the last reign, the epilogue. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Armed from "../../../parts/Armed.svelte";
  import Dock from "../../../parts/Dock.svelte";
  import { preferences, tempo } from "../../../shell/preferences.svelte";
  import { listed, t } from "../../../shell/words.svelte";
  import Farewell from "../card/Farewell.svelte";
  import type { Desk } from "../desk.svelte";
  import Controls from "../dock/Controls.svelte";
  import Piece from "../Piece.svelte";
  import Realm from "../realm/Realm.svelte";
  import Note from "../sheets/Note.svelte";
  import type { Game } from "../staging";
  import Epilogue, { pagesIn } from "./Epilogue.svelte";
  import Pager from "./Pager.svelte";
  import ScoreSheet, { linesIn } from "./ScoreSheet.svelte";

  /** `settled`: the page was opened after the end, so the scores are shown whole. */
  type Props = { game: Game; desk: Desk; afterGame: Snippet; settled: boolean };
  let { game, desk, afterGame, settled }: Props = $props();

  const LINE_MS = 2400;
  const FEATS: Record<string, string> = { "your-achievement": "quill", "achievement-completed": "achievement", "line-completed": "screen" };

  const view = $derived(game.view);
  const lines = $derived(linesIn(view.scores));
  let shown = $state(untrack(() => (settled || preferences.pace === "none" ? lines : 0)));
  /** Of the epilogue. The scores come before its first. */
  let page = $state(-1);

  const counting = $derived(shown < lines);
  const pages = $derived(view.epilogue ? pagesIn(view.epilogue) : 0);
  const pagesLeft = $derived(page < pages - 1);
  const winners = $derived(view.scores.filter(({ place }) => place === 1).map(({ seat }) => game.name(seat)));
  const feats = $derived([...game.log.filter(({ key }) => key === "your-achievement"), ...view.feats]);
  const naming = $derived(game.log.find(({ key }) => key === "king-named"));

  $effect(() => {
    if (!counting && !pagesLeft) game.lingering = false;
  });

  $effect(() => {
    if (shown >= lines) return;
    const timer = setTimeout(() => shown++, (shown ? LINE_MS : LINE_MS / 3) * tempo());
    return () => clearTimeout(timer);
  });

  $effect(() => {
    void page;
    scrollTo(0, 0);
  });

  function goOn() {
    if (counting) shown = lines;
    else page++;
    game.guard();
  }
</script>

{#snippet onward()}
  <button class={["button", { primary: !counting }]} data-onward onclick={goOn}>{t(counting ? "skip" : page < 0 ? "read-epilogue" : "continue")}</button>
{/snippet}

{#snippet onwardAlone()}
  <div class="onward">{#key [page, counting].join()}<Armed>{@render onward()}</Armed>{/key}</div>
{/snippet}

{#snippet shelf()}
  <nav>
    {#if view.recent.length}
      <button class="gilded" data-open="recent" onclick={() => (desk.opened = { sheet: "recent" })}><Piece name="envelope" />{t("lately")}</button>
    {/if}
    <button class="gilded" data-open="chronicle" onclick={() => (desk.opened = { sheet: "chronicle" })}><Piece name="quill" />{t("chronicle")}</button>
    {#if view.you}
      <button class="gilded" data-open="screen" onclick={() => (desk.opened = { sheet: "screen" })}><Piece name="screen" />{t("your-screen")}</button>
    {/if}
  </nav>
{/snippet}

<div class="aftermath">
  {#if view.epilogue && page >= 0}
    <Pager {page} {pages} onback={() => page--} />
    <Epilogue {game} epilogue={view.epilogue} {page} />
    {#if !pagesLeft}{@render shelf()}{/if}
  {:else}
    <div class="reckoning">
      <div class="farewell"><Farewell {view} ending={view.ending!} /></div>
      <section class="scores parchment surface">
        <h1 aria-live="polite">{counting ? t("reckoning") : t("reign-won", { count: winners.length, names: listed(winners) })}</h1>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="sheet" tabindex="0"><ScoreSheet {game} {shown} /></div>
        {#if !counting}
          <div class="feats">
            {#if naming}<Note name="succession" title={t("long-live", naming.args)}>{t("named-by", { name: game.name(Number(naming.args.seat)) })}</Note>{/if}
            {#if view.finale_next}<Note name="crown-holds" title={t("finale-next")} />{/if}
            {#each feats as feat}<Note name={FEATS[feat.key] ?? String(feat.args.what)}>{game.say(feat)}</Note>{/each}
          </div>
        {/if}
      </section>
      <div class="realm gilded">
        <Realm {view} agenda={desk.agenda} onopen={() => (desk.opened = { sheet: "realm" })} />
      </div>
      {@render shelf()}
    </div>
  {/if}

  {#if counting || pagesLeft}
    <Dock session={game} prompt={t("reckoning")} alone action={onward} afterGame={onwardAlone} />
  {:else}
    <Controls {game} {desk} {afterGame} />
  {/if}
</div>

<style>
  .aftermath {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    width: min(100%, 38rem);
    margin: 0 auto;
  }

  .reckoning {
    --tableau: 6.5rem;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
    padding: 0.5rem 0.4rem 0;
  }

  .scores {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.6rem 0.35rem;
    font-size: 0.92rem;
  }

  h1 {
    color: var(--red);
    font-size: 1.55em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .feats {
    --note: 1.6rem;
    display: grid;
    gap: 0.25rem;
    padding: 0 0.4rem;
    animation: rise 0.5s;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
    margin-bottom: 0.5rem;
  }

  nav button {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2.75rem;
    padding: 0 0.6rem;
    font-size: 0.85rem;
    font-weight: 800;
  }

  .onward {
    display: grid;
    width: min(100%, 22rem);
    margin: 0 auto;
  }

  @media (min-width: 62rem) {
    .aftermath {
      width: 100%;
      max-width: 90rem;
      padding: 0.75rem;
    }

    .reckoning {
      grid-template: "shelf scores" auto "farewell scores" 1fr "realm scores" auto / minmax(0, 5fr) minmax(0, 8fr);
      align-content: stretch;
      gap: 0.6rem 0.85rem;
      padding: 0;
    }

    .farewell {
      display: flex;
      grid-area: farewell;
    }

    .scores {
      grid-area: scores;
      padding: 0.8rem 1rem;
      contain: size;
      overflow-y: auto;
      font-size: clamp(0.9rem, 1.8vh, 1.25rem);
    }

    .feats {
      grid-template-columns: 1fr 1fr;
      column-gap: 1rem;
    }

    .reckoning nav {
      grid-area: shelf;
      margin: 0;
    }
  }

  @media (max-width: 19rem) {
    .sheet {
      overflow-x: auto;
    }

    .sheet :global(table) {
      width: 22rem;
    }
  }
</style>
