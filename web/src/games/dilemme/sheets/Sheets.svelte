<script lang="ts">
  import { untrack } from "svelte";
  import Sheet from "../../../parts/Sheet.svelte";
  import { keep, recall } from "../../../shell/storage";
  import { t } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import type { Game } from "../staging";
  import Chronicle from "./Chronicle.svelte";
  import Entry from "./Entry.svelte";
  import HouseSheet from "./HouseSheet.svelte";
  import RealmNotes from "./RealmNotes.svelte";
  import Recap from "./Recap.svelte";
  import ScreenNotes from "./ScreenNotes.svelte";
  import StoryNotes from "./StoryNotes.svelte";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const view = $derived(game.view);
  const opened = $derived(desk.opened);

  // The recap opens by itself once a reign, in each browser.
  const recapKey = untrack(() => `dilemme.recap.${location.pathname}.${game.seat}`);
  untrack(() => {
    if (game.view.recap && recall("localStorage", recapKey) !== game.match) desk.opened = { sheet: "recap" };
  });

  function onclose() {
    if (opened?.sheet === "recap") keep("localStorage", recapKey, game.match);
    desk.opened = null;
    game.guard();
  }
</script>

{#if opened?.sheet === "house"}
  <HouseSheet {game} {desk} seat={opened.seat} {onclose} />
{:else if opened?.sheet === "recap"}
  <Recap {game} {onclose} />
{:else if opened?.sheet === "chronicle"}
  <Chronicle {game} {onclose} />
{:else if opened?.sheet === "recent"}
  <Sheet title={t("lately")} {onclose}>
    {#each view.recent as entry}<Entry {game} {entry} />{/each}
  </Sheet>
{:else if opened?.sheet === "screen" && view.you}
  <Sheet title={t("behind-your-screen")} {onclose}><ScreenNotes {view} you={view.you} /></Sheet>
{:else if opened?.sheet === "realm"}
  <Sheet title={t("the-realm")} {onclose}><RealmNotes {game} /></Sheet>
{:else if opened?.sheet === "stories"}
  <Sheet title={t("stories")} {onclose}><StoryNotes {game} /></Sheet>
{/if}
