<!-- After a tutorial: back to the table that it was opened from, or on to a new one. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { attempt } from "../notices.svelte";
  import { openTable } from "../openTable";
  import type { OfferedGame } from "../types";
  import { t } from "../words.svelte";
  import { leave, tableLeft } from "./leaving";

  let { offer, brief = false }: { offer: OfferedGame; brief?: boolean } = $props();
  let opening = $state(false);

  async function play() {
    opening = true;
    await attempt(() => openTable(offer));
    opening = false;
  }
</script>

{#if tableLeft()}
  <button class="button primary" data-real-game onclick={leave}>{t("lesson-return", { brief: +brief })}</button>
{:else}
  <button class="button primary" data-real-game disabled={opening} onclick={play}><Icon name="play" />{t("lesson-play", { brief: +brief })}</button>
{/if}
