<!-- Keeps an eye on all the browser's tables, and says where the player is wanted: title, icon, sound, notification. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { sound, wakeSound } from "../../parts/sound.svelte";
  import callingLogo from "../art/logo-calling.svg";
  import logo from "../art/logo.svg";
  import { preferences } from "../preferences.svelte";
  import { route } from "../route.svelte";
  import { titleOf } from "../words.svelte";
  import { registerWorker, whenTapped, withdrawNotification } from "./device.svelte";
  import { herald, hush, isWatched, wordsFor } from "./herald";
  import { myTables } from "./tables.svelte";

  const [AT_HOME_MS, ELSEWHERE_MS] = [10_000, 30_000];
  /** Whoever touched the page this lately is playing, and needs no bell. */
  const PLAYING_MS = 30_000;

  let hidden = $state(document.hidden);
  let touched = performance.now();
  const heard = new Set<string>();
  const answered = new Set<string>();
  let calling: string[] = [];

  const atHome = $derived(!Object.values(route).some(Boolean));
  // A lesson and a replay have their own titles, and a shared screen is nobody's.
  const listening = $derived(atHome || myTables.open !== null);
  const here = $derived(myTables.here.find(({ kind }) => hidden || kind !== "clock"));
  const elsewhere = $derived(listening ? myTables.elsewhere : []);
  const count = $derived(elsewhere.length + (here ? 1 : 0));

  const title = $derived.by(() => {
    const [other] = elsewhere;
    const parts = here ? [wordsFor(here), myTables.open?.title] : other ? [wordsFor(other), titleOf(other.game)] : [myTables.open?.title];
    return (count ? `(${count}) ` : "") + [...parts, "Tablée"].filter(Boolean).join(" · ");
  });

  $effect(() => {
    document.title = listening ? title : "Tablée";
  });

  $effect(() => {
    document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href = count ? callingLogo : logo;
    navigator.setAppBadge?.(count).catch(() => {});
  });

  $effect(() => registerWorker(preferences.language));
  whenTapped(({ table, seat }) => myTables.enter(table, seat));

  $effect(() => {
    if (!listening) return;
    const refresh = () => void myTables.refresh();
    const timer = setInterval(refresh, atHome && !hidden ? AT_HOME_MS : ELSEWHERE_MS);
    if (!hidden || !answered.size) untrack(refresh);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const tables = myTables.all;
    const calls = tables.flatMap(({ calls }) => calls);
    const audible = calls.filter((call) => myTables.isHere(call) || elsewhere.some(({ table }) => table === call.table));
    untrack(() => {
      const fresh = audible.filter(({ key }) => !heard.has(key));
      fresh.forEach(({ key }) => heard.add(key));
      // What already stood when the page was opened is no news to whoever is looking at it.
      const playing = performance.now() - touched < PLAYING_MS;
      const seen = isWatched() ? fresh.filter((call) => !answered.has(call.table) || (playing && myTables.isHere(call))) : [];
      if (seen.length) void hush(seen);
      if (seen.length < fresh.length) void herald(fresh.filter((call) => !seen.includes(call)));
      tables.forEach(({ id, glance }) => glance && answered.add(id));

      const stillCalling = calls.map(({ table }) => table);
      calling.filter((table) => !stillCalling.includes(table)).forEach(withdrawNotification);
      calling = stillCalling;
    });
  });

  const open = $derived(myTables.open?.id);
  const dismiss = () => void (open && isWatched() && withdrawNotification(open));
  $effect(dismiss);

  function onGesture() {
    touched = performance.now();
    if (!sound.muted) wakeSound();
  }
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />
<svelte:window
  onpointerupcapture={onGesture}
  onkeydowncapture={onGesture}
  onfocus={dismiss}
  ononline={() => listening && myTables.refresh()}
  onstorage={({ key }) => key === "tablee.tables" && myTables.reread()}
/>
