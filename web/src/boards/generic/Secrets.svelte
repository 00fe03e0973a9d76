<!-- In a replay with all revealed: what each seat sees and a spectator does not. -->
<script lang="ts">
  import Pane from "../../shell/replay/Pane.svelte";
  import type { Session } from "../../shell/session/session.svelte";
  import { t } from "../../shell/words.svelte";
  import { readingOf } from "../installed";
  import { setDesk } from "./desk";
  import { layOut } from "./layout";
  import type { Piece } from "./pieces";
  import Pieces from "./Pieces.svelte";

  let { session, views }: { session: Session; views: unknown[] } = $props();

  const reading = $derived(readingOf(session));
  setDesk({
    get reading() {
      return reading;
    },
  });

  function piecesSeen(view: unknown, reader: number | null): Piece[] {
    const { hand, mats, middle } = layOut(view, reader, readingOf(session, view));
    // A spectator who sees this hand finds it on its owner's mat.
    return [...(hand?.count ? [{ ...hand, path: `seat-${reader}/hand` }] : []), ...mats.flatMap(({ pieces }) => pieces), ...middle];
  }

  const known = $derived(new Set(piecesSeen(session.view, null).map((piece) => JSON.stringify(piece))));
</script>

{#each views as view, seat}
  {const pieces = $derived(piecesSeen(view, seat).filter((piece) => !known.has(JSON.stringify(piece))))}
  <Pane {seat} title={session.name(seat)}>
    {#if pieces.length}<div><Pieces {pieces} small /></div>{:else}<p>{t("replay-no-secret")}</p>{/if}
  </Pane>
{/each}

<style>
  div {
    --card: 1.85rem;
    --pile: var(--card);
    --nested: var(--card);
    --die: 1.7rem;
    --chip: 1.7rem;
    --grid-width: 8rem;
    --grid-height: 8rem;
    --least-square: 0.5rem;
    --justify: start;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.25rem;
    border-radius: 0.4rem;
    background: var(--plum);
    color: var(--on-dark);
  }
</style>
