<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import Sheet from "../../parts/Sheet.svelte";
  import { setTurnClock } from "../../parts/turnClock";
  import { pause, Refused } from "../api";
  import hero from "../art/hero.svg";
  import BarButton from "../BarButton.svelte";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import { announce } from "../notices.svelte";
  import { goTo } from "../route.svelte";
  import TopBar from "../TopBar.svelte";
  import { maybe, speakOf, t } from "../words.svelte";
  import { Archive } from "./archive";
  import { addressOf, type Place, placeInAddress } from "./place";
  import Programme from "./Programme.svelte";
  import ReplayLog from "./ReplayLog.svelte";
  import { Screening, transport } from "./screening.svelte";
  import Sharing from "./Sharing.svelte";
  import Theatre from "./Theatre.svelte";
  import { watchForTurn } from "./turnAtTable.svelte";
  import type { FinishedMatch } from "./types";

  let { id }: { id: string } = $props();

  const RETRY_MS = 2000;
  /** Browsers refuse an address that changes too often. */
  const SETTLE_MS = 350;

  const archive = untrack(() => new Archive(id));
  // A change of text size can pass a media query's listeners by, so it is asked anew at each change of the window.
  const wide = $derived(Boolean(innerWidth.current && innerHeight.current) && matchMedia("(min-width: 80rem)").matches);
  const table = watchForTurn(archive);
  setTurnClock(() => null);

  let matches = $state.raw<FinishedMatch[]>([]);
  let screening = $state.raw<Screening | null>(null);
  let failure = $state("");
  let sheet = $state<"log" | "share" | "programme" | null>(null);
  let asked = 0;

  const title = $derived(screening ? (maybe("game-short-title") ?? t("game-title")) : undefined);
  const close = () => (sheet = null);

  async function open(place: Place) {
    const mine = ++asked;
    transport.playing = false;
    while (mine === asked) {
      try {
        matches = await archive.read<FinishedMatch[]>("/replays");
        const match = place.match ?? matches.at(-1)?.match;
        if (match === undefined) return void (failure = t("replay-none"));
        const opened = await Screening.open(archive, match, place);
        if (mine !== asked) return opened.close();
        screening?.close();
        speakOf(opened.outline.game);
        [screening, failure] = [opened, ""];
        return;
      } catch (error) {
        if (error instanceof Refused) return screening ? announce(error.message) : void (failure = error.message);
        announce(t("server-unreachable"));
        await pause(RETRY_MS);
      }
    }
  }

  function show(which: typeof sheet) {
    transport.playing = false;
    sheet = which;
  }

  void open(placeInAddress());

  $effect(() => {
    if (!screening) return;
    const address = addressOf(id, screening.place);
    const timer = setTimeout(() => history.replaceState(null, "", address), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  onDestroy(() => {
    asked++;
    transport.playing = false;
    screening?.close();
    document.title = "Tablée";
    // A file's server has no home page, and sends the reader back here.
    if (archive.isFile) location.reload();
  });
</script>

<svelte:head><title>{[t("replay"), title, "Tablée"].filter(Boolean).join(" · ")}</title></svelte:head>
<svelte:window onhashchange={() => open(placeInAddress())} />

<TopBar {title}>
  {#if screening}
    {#if !wide}<BarButton icon="scroll" label={t("log")} onclick={() => show("log")} />{/if}
    <BarButton icon="send" label={t("replay-share")} onclick={() => show("share")} />
  {/if}
  <LanguageSwitch />
  {#if !archive.isFile}
    <BarButton icon="close" label={t("replay-leave")} count={Number(table.waits)} onclick={() => goTo(id)} />
  {/if}
</TopBar>

{#if screening}
  <!-- A file may hold what its game's board cannot draw. -->
  <svelte:boundary onerror={(error) => ((transport.playing = false), reportError(error))}>
    <Theatre {screening} wide={wide} several={matches.length > 1} deaf={sheet !== null} onchoose={() => show("programme")} />
    {#snippet failed(_, retry)}
      <main class="stack">
        <img src={hero} alt="" />
        <h1>{t("step-damaged", { step: screening!.moment.step })}</h1>
        <button class="button primary" onclick={() => (screening!.jump(0), retry())}>{t("replay-first")}</button>
      </main>
    {/snippet}
  </svelte:boundary>
  {#if sheet === "log"}
    <Sheet title={t("log")} size="tall" onclose={close}>{#key screening}<ReplayLog {screening} />{/key}</Sheet>
  {:else if sheet === "share"}
    <Sharing {screening} onclose={close} />
  {:else if sheet === "programme"}
    <Programme {screening} {matches} onchoose={(place) => (close(), open(place))} onclose={close} />
  {/if}
{:else if failure}
  <main class="stack">
    <img src={hero} alt="" />
    <h1>{failure}</h1>
    <a class="button primary" href={archive.isFile ? "./" : `t/${id}`}>{t(archive.isFile ? "replay-watch" : "replay-back")}</a>
  </main>
{/if}

<style>
  main {
    max-width: 28rem;
    margin: 3rem auto;
    padding: 1rem;
    text-align: center;
  }

  h1 {
    font-size: 1.5rem;
  }
</style>
