<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import type { ControlsProps } from "./controls";
  import Offers from "./Offers.svelte";
  import RequestChoice from "./RequestChoice.svelte";

  let { game, afterGame }: ControlsProps = $props();

  let picked = $state<string>();
  const move = $derived(game.legal.find(({ request }) => request === picked));
</script>

<Dock session={game} prompt={t("ask-discard")} hint={t("hint-discard")} {afterGame}>
  {#snippet action()}
    <button class="button primary" data-confirm disabled={!move} onclick={() => game.play(move!)}>{t("discard")}</button>
  {/snippet}
  <Offers>
    {#each game.legal.map((move) => String(move.request)) as request (request)}
      {const worth = $derived(game.view.you?.worth[request])}
      <RequestChoice view={game.view} {request} {worth} pressed={request === picked} onclick={() => (picked = request)} />
    {/each}
  </Offers>
</Dock>
