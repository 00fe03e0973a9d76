<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import type { Desk } from "../desk.svelte";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";

  let { game, desk }: { game: Game; desk: Desk } = $props();

  const partner = $derived((game.legal.find(({ type }) => type === "offer") ?? game.legal.find(({ type }) => type === "give"))?.seat);
</script>

{#if partner !== undefined}
  <button class="button" data-open="deal" onclick={() => (desk.opened = { sheet: "house", seat: Number(partner) })}>
    <Piece name="deal" --piece="1.6em" />{t("make-deal")}
  </button>
{/if}
