<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { t } from "../../../shell/words.svelte";
  import { houseName } from "../council";
  import type { Game } from "../staging";

  let { game, seat }: { game: Game; seat: number } = $props();
</script>

<p class="quoted">{t("signed-by", { house: houseName(game, seat), name: game.name(seat) })} <Emblem {seat} size="1.7em" /></p>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.35em;
    color: var(--ink-soft);
    font-size: 0.92em;
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
