<!-- Cards, large enough to read. -->
<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import Card from "./Card.svelte";
  import { spoken } from "./faces";
  import type { PieceOf } from "./pieces";

  let { piece, onclose }: { piece: PieceOf<"cards">; onclose(): void } = $props();

  const faces = $derived(piece.faces.filter((face) => face !== null));
  const wordy = $derived(faces.some(({ lines }) => lines.length));
</script>

<Sheet title={piece.label} {onclose}>
  <ul class={{ wordy }}>
    {#each faces as face}
      <li>
        <Card {face} />
        <div class={{ unseen: !wordy }}>
          <h3>{spoken(face)}</h3>
          {#each face.lines as line}<p>{line}</p>{/each}
        </div>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    --card: 5.5rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7rem;
  }

  .wordy li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.9rem;
    width: 100%;
  }

  .wordy div {
    flex: 1 1 8rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
