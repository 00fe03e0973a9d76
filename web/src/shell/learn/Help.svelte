<script lang="ts">
  import type { GameModule } from "../games";
  import { t } from "../words.svelte";

  let { id, game }: { id: string; game: GameModule } = $props();
</script>

{#if game.Rules}<game.Rules />{:else}<p>{t("game-pitch")}</p>{/if}
<p class="help">{t("game-credits")}</p>
