<!-- Where the matter in hand lies: the agendas, a card's front, or what is being told. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { local, t } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import { art } from "../drawings";
  import Piece from "../Piece.svelte";
  import Draft from "../setup/Draft.svelte";
  import type { Game } from "../staging";
  import Back from "./Back.svelte";
  import Farewell from "./Farewell.svelte";
  import Front from "./Front.svelte";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const view = $derived(game.view);
  const lying = $derived(view.ending ?? view.tale?.text.en ?? view.card?.text.en);
  const last = $derived(view.recent.findLast(({ vote }) => vote) ?? view.recent.at(-1));

  // With no animations, or in a hidden tab, the story goes by untold. The way back to it then stands out.
  const titles = $derived(view.recent.map(({ title }) => title.en));
  const read = new SvelteSet(untrack(() => titles));
  const unread = $derived(titles.some((title) => !read.has(title)));
  $effect(() => {
    if (view.tale) read.add(view.tale.title.en);
    if (desk.opened?.sheet === "recent") titles.forEach((title) => read.add(title));
  });

  $effect(() => {
    void lying;
    scrollTo(0, 0);
  });
</script>

<div class="lectern" data-spot="card">
  {#if !view.tale && !view.ending && (last || view.recap)}
    <nav>
      {#if view.recap}
        <button class="gilded" data-open="recap" onclick={() => (desk.opened = { sheet: "recap" })}>
          <Piece name="succession" /><span class="clipped">{t(view.recap.last ? "recap" : "prologue")}</span>
        </button>
      {/if}
      {#if last}
        <button class={["gilded", { unread }]} data-open="recent" onclick={() => (desk.opened = { sheet: "recent" })}>
          <Piece name={last.vote?.side ?? "envelope"} />
          <span class="clipped">{t("previously", { title: local(last.title) })}</span>
          {#if unread || !view.recap}<em>{t(unread ? "unread" : "reread")}</em>{/if}
        </button>
      {/if}
    </nav>
  {/if}
  <div class="place" aria-live="polite">
    {#key lying}
      {#if view.ending}
        <Farewell {view} ending={view.ending} />
      {:else if view.tale}
        <Back {game} tale={view.tale} />
      {:else if view.card}
        <Front card={view.card} {desk} won={view.won} />
      {:else if view.phase === "agenda" || view.phase === "drop"}
        <Draft {game} {desk} />
      {:else}
        <img src={art("card-back")} alt="" />
      {/if}
    {/key}
  </div>
</div>

<style>
  .lectern,
  .place {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45rem;
    min-height: 0;
  }

  nav {
    display: flex;
    gap: 0.4rem;
  }

  button {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    min-height: 2rem;
    padding: 0 0.6rem 0 0.4rem;
    font-size: 0.82rem;
    position: relative;
  }

  [data-open="recap"] {
    flex-shrink: 0;
  }

  em {
    flex: none;
    margin-left: auto;
    color: var(--gold);
    font-style: normal;
    font-weight: 800;
  }

  .unread {
    background: var(--gold);
    color: var(--ink);
  }

  .unread em {
    color: inherit;
    font-weight: 900;
  }

  img {
    min-height: 0;
    max-height: 22rem;
    margin: auto;
  }

  button::after {
    position: absolute;
    inset: min(0px, 50% - 22px) 0;
    content: "";
  }

  @media (max-width: 19rem) {
    nav {
      flex-wrap: wrap;
    }
  }
</style>
