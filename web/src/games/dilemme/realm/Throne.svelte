<!-- The king, and the time that he has left. -->
<script lang="ts">
  import { local, t } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import { piece } from "../drawings";
  import type { Game } from "../staging";
  import Portrait from "./Portrait.svelte";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const view = $derived(game.view);
  const { spaces, last, skulls } = $derived(view.time);
  const places = $derived(Array.from({ length: last }, (_, index) => index));
</script>

<header class="gilded">
  <Portrait figure="king" scene="hall" />
  <h1>
    <span class="clipped">{t("king-name", { king: view.king })}</span>
    <small class="clipped">{t(view.finale ? "last-reign-of" : "reign-of", { reign: view.reign, realm: local(view.realm) })}</small>
  </h1>
  <button
    class="time"
    aria-label={t("time-state", { count: skulls.length, spaces, last, finale: +view.finale })}
    title={t("time-state", { count: skulls.length, spaces, last, finale: +view.finale })}
    data-spot="time"
    onclick={() => (desk.opened = { sheet: "realm" })}
  >
    {#each places as place (place)}
      {const deadly = $derived(!view.finale && place >= spaces - 1)}
      <i class={{ spent: place < skulls.length, now: place === skulls.length, deadly }}>
        {#if skulls[place] || (deadly && place >= skulls.length)}<img src={piece("skull")} alt="" />{/if}
      </i>
    {/each}
  </button>
  <button class="book" data-open="chronicle" onclick={() => (desk.opened = { sheet: "chronicle" })}>
    <img src={piece("quill")} alt="" />{t("chronicle")}
  </button>
</header>

<style>
  header {
    --portrait: 2.2rem;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.3rem;
  }

  h1 {
    display: grid;
    flex: none;
    max-width: 40%;
    margin-right: auto;
    color: #ffd97a;
    font-size: 1.05rem;
  }

  small {
    color: var(--on-dark-soft);
    font: 700 0.68rem/1.2 Nunito, sans-serif;
  }

  .time {
    display: flex;
    align-items: center;
    gap: 2px;
    min-width: 2.75rem;
    min-height: 2.75rem;
    font-size: 0.68rem;
  }

  i {
    display: grid;
    place-items: center;
    width: 1em;
    min-width: 0;
    height: 1.55em;
    border: 1px solid #fff4;
    border-radius: 0.2em;
  }

  i img {
    width: 100%;
    opacity: 0.4;
  }

  .deadly {
    border-color: #e0605a99;
    background: #7a1c2866;
  }

  .now {
    border-color: var(--gold);
    box-shadow: 0 0 6px var(--gold);
  }

  .spent {
    border-color: #c9962e;
    background: linear-gradient(#f8eed7, #d9bb7c);
    animation: pop 0.5s;
  }

  .spent img {
    opacity: 1;
  }

  .book {
    display: grid;
    justify-items: center;
    font-size: 0.58rem;
    font-weight: 800;
    min-height: 2.75rem;
    min-width: 2.75rem;
    align-content: center;
  }

  .book img {
    width: 1.6rem;
    filter: drop-shadow(0 0 1px #fff9);
  }

  @media (min-width: 62rem) and (min-height: 49rem) {
    header {
      --portrait: 2.8rem;
      gap: 0.6rem;
      padding: 0.25rem 0.5rem;
    }

    h1 {
      font-size: 1.4rem;
    }

    small {
      font-size: 0.8rem;
    }

    .time {
      gap: 3px;
      font-size: clamp(0.9rem, 1.4vw, 1.25rem);
    }

    .book {
      display: flex;
      align-items: center;
      gap: 0.3rem;
      min-height: 2.4rem;
      padding: 0 0.6rem 0 0.4rem;
      border-radius: 0.6rem;
      background: #ffffff14;
      font-size: 0.88rem;
    }
  }

  @media (max-width: 19rem) {
    header {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    h1 {
      flex: 1 1 70%;
      min-width: 0;
      max-width: none;
    }
  }
</style>
