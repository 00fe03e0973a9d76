<!-- A game's tutorial or, if it has none, its aid. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, insist, offeredGames, Refused } from "../api";
  import Cover from "../Cover.svelte";
  import { type GameModule, loadGame } from "../games";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import { preferences } from "../preferences.svelte";
  import TopBar from "../TopBar.svelte";
  import type { OfferedGame } from "../types";
  import { speakOf, t } from "../words.svelte";
  import Help from "./Help.svelte";
  import type { Script } from "./lesson.svelte";
  import Onward from "./Onward.svelte";
  import Tutorial from "./Tutorial.svelte";

  let { game: id }: { game: string } = $props();

  let script = $state.raw<Script | null>();
  let problem = $state("");

  const loading = untrack(() => insist(() => Promise.all([offeredGames(), loadGame(id)])));
  untrack(() => speakOf(id));

  async function fetchScript(language: string): Promise<Script | null> {
    try {
      return await api<Script | null>("GET", `lessons/${id}/${language}`);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      problem = error.message;
      return null;
    }
  }

  $effect(() => {
    const { language } = preferences;
    void insist(() => fetchScript(language)).then((fetched) => language === preferences.language && (script = fetched));
  });
</script>

{#snippet plain(game: GameModule, offer: OfferedGame | undefined)}
  <TopBar><LanguageSwitch /></TopBar>
  <main class="panel stack">
    <Cover game={id} />
    {#if offer}
      <h1>{t("game-title")}</h1>
      {#if problem}<p role="alert">{problem}</p>{/if}
      <Help {id} {game} tutorial={false} />
      <Onward {offer} />
    {:else}
      <h1>{t("lesson-no-game")}</h1>
      <a class="button primary" href="./">{t("home")}</a>
    {/if}
  </main>
{/snippet}

{#await loading then [games, game]}
  {const offer = $derived(games.find((one) => one.id === id))}
  {#if script && offer}
    <Tutorial {script} {game} {offer} />
  {:else if script === null}
    {@render plain(game, offer)}
  {:else}
    <TopBar />
    <p class="waiting" role="status">{t("lesson-loading")}</p>
  {/if}
{/await}

<style>
  main {
    width: min(100% - 1rem, 44rem);
    margin: 1rem auto;
  }

  [role="alert"] {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  .waiting {
    margin: 30dvh 1rem;
    text-align: center;
  }
</style>
