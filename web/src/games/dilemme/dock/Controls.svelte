<script lang="ts">
  import type { DockProps } from "./asking";
  import Bid from "./Bid.svelte";
  import Naming from "./Naming.svelte";
  import Pick from "./Pick.svelte";
  import Raise from "./Raise.svelte";
  import Vote from "./Vote.svelte";
  import Waiting from "./Waiting.svelte";

  let { game, desk, afterGame }: DockProps = $props();

  const Asked = $derived.by(() => {
    const { phase, houses } = game.view;
    if (!game.myTurn) return Waiting;
    if (phase === "vote") return houses[game.seat!].stance ? Raise : Vote;
    return phase === "bid" ? Bid : phase === "name" ? Naming : Pick;
  });
</script>

<Asked {game} {desk} {afterGame} />
