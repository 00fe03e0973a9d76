<!-- Runs a game's own board, in a shadow tree: its styles and the page's never meet. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Session } from "../../shell/session/session.svelte";
  import { type Mounted, standingOf, tableOf } from "./interface";
  import { inTime, type OwnBoard } from "./ownBoard.svelte";

  let { session, own }: { session: Session; own: OwnBoard } = $props();

  let mounted = $state.raw<Mounted>();
  let heard = untrack(() => session.log.length);
  const standing = $derived(standingOf(session, session.ready));
  const told = $derived(session.log.length);

  /** The board's code may throw, or give a promise that fails. */
  const guarded = (call: () => unknown) => void (async () => untrack(call))().catch((error) => own.fail(error));

  function mount(host: HTMLElement) {
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = own.sheets;
    const element = root.appendChild(document.createElement("div"));
    // Seen from outside, a field in a shadow tree is no field, and its letters would be the page's shortcuts.
    root.addEventListener("keydown", (event) => (event.target as Element).matches("input, select, textarea") && event.stopPropagation());

    let [board, gone]: [Mounted | undefined, boolean] = [undefined, false];
    guarded(async () => {
      board = await inTime(own.module!.mount(element, tableOf(session)), "mount");
      if (typeof board?.update !== "function") throw new Error("mount returned no function named update");
      if (gone) await board.destroy?.();
      else mounted = board;
    });
    return () => {
      gone = true;
      guarded(() => board?.destroy?.());
    };
  }

  $effect(() => {
    if (!mounted) return;
    const events = untrack(() => session.log).slice(heard, told).map(({ key, args }) => ({ key, args: { ...args } }));
    const state = { ...JSON.parse(standing), events };
    heard = told;
    guarded(() => mounted!.update(state));
  });
</script>

<svelte:window
  onerror={(event) => event instanceof ErrorEvent && own.suspect(event.error, event.filename)}
  onunhandledrejection={(event) => own.suspect(event.reason)}
/>

<div {@attach (host) => untrack(() => mount(host))}></div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    contain: paint;
  }
</style>
