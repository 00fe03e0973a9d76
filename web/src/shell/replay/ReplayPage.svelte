<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import { pause, Refused } from "../api";
  import BarButton from "../BarButton.svelte";
  import DeadEnd from "../DeadEnd.svelte";
  import LanguageSwitch from "../LanguageSwitch.svelte";
  import { announce } from "../notices.svelte";
  import { goTo, rewriteAddress } from "../route.svelte";
  import { hasRoomBeside } from "../sidePanel";
  import TopBar from "../TopBar.svelte";
  import { speakOf, t, titleOf } from "../words.svelte";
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
  const wide = $derived(hasRoomBeside());
  const table = watchForTurn(archive);

  let matches = $state.raw<FinishedMatch[]>([]);
  let screening = $state.raw<Screening | null>(null);
  let failure = $state("");
  let sheet = $state<"log" | "share" | "programme" | null>(null);
  let asked = 0;

  const title = $derived(screening ? titleOf() : undefined);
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
    const timer = setTimeout(() => rewriteAddress(address), SETTLE_MS);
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
<!-- Closing a sheet with Back passes through an older address. -->
<svelte:window onhashchange={({ newURL }) => newURL === location.href && open(placeInAddress())} />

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
    <Theatre {screening} {wide} several={matches.length > 1} deaf={sheet !== null} onchoose={() => show("programme")} />
    {#snippet failed(_, retry)}
      <DeadEnd why={t("step-damaged", { step: screening!.moment.step })}>
        <button class="button primary" onclick={() => (screening!.jump(0), retry())}>{t("replay-first")}</button>
      </DeadEnd>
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
  <DeadEnd why={failure}>
    <a class="button primary" href={archive.isFile ? "./" : `t/${id}`}>{t(archive.isFile ? "replay-watch" : "replay-back")}</a>
  </DeadEnd>
{/if}
