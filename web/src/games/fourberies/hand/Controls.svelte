<!-- Picks the controls for the open question. They offer the server's legal moves, and know no rule. -->
<script lang="ts">
  import AcrobatControls from "./AcrobatControls.svelte";
  import type { ControlsProps } from "./controls";
  import CourtControls from "./CourtControls.svelte";
  import DiscardControls from "./DiscardControls.svelte";
  import ShowControls from "./ShowControls.svelte";
  import StealControls from "./StealControls.svelte";
  import TravelControls from "./TravelControls.svelte";

  let { game, picking, afterGame }: ControlsProps = $props();

  const BY_QUESTION = {
    acrobats: AcrobatControls,
    court: CourtControls,
    discard: DiscardControls,
    show: ShowControls,
    steal: StealControls,
  };
  const Open = $derived((game.legal.length && BY_QUESTION[game.view.asking as keyof typeof BY_QUESTION]) || TravelControls);
</script>

<Open {game} {picking} {afterGame} />
