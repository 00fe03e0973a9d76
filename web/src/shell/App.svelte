<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { setTurnClock } from "../parts/turnClock";
  import { insist, offeredGames } from "./api";
  import Herald from "./herald/Herald.svelte";
  import Home from "./home/Home.svelte";
  import { asking } from "./home/password.svelte";
  import Notice from "./Notice.svelte";
  import Opening from "./Opening.svelte";
  import { preferences } from "./preferences.svelte";
  import { route } from "./route.svelte";
  import TablePage from "./TablePage.svelte";
  import { loadWords } from "./words.svelte";

  setTurnClock(() => null);

  const loading = insist(async () => {
    const [games] = await Promise.all([offeredGames(), loadWords()]);
    await Promise.all(games.map((game) => loadWords(game.id)));
    return games;
  });

  $effect(() => {
    document.documentElement.lang = preferences.language;
  });

  // Nothing but the backdrop, which both themes share, is drawn before this has run.
  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  $effect.pre(() => {
    const dark = preferences.theme === "dark" || (preferences.theme !== "light" && systemIsDark.current);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  });
</script>

{#await loading}
  <Opening />
{:then games}
  {#if route.table}
    {#key route.table}
      <TablePage id={route.table} {games} />
    {/key}
  {:else if route.replay}
    {#await import("./replay/ReplayPage.svelte") then { default: ReplayPage }}
      {#key route.replay}<ReplayPage id={route.replay} />{/key}
    {/await}
  {:else if route.lesson}
    {#await import("./learn/LessonPage.svelte") then { default: LessonPage }}
      {#key route.lesson}<LessonPage game={route.lesson} />{/key}
    {/await}
  {:else}
    <Home {games} />
  {/if}
  {#if asking.question}
    {#await import("./home/PasswordSheet.svelte") then { default: PasswordSheet }}
      {#if asking.question}<PasswordSheet question={asking.question} />{/if}
    {/await}
  {/if}
  <Herald />
  <Notice />
{/await}
