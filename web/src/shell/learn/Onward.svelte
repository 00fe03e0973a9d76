<!-- After a tutorial: back to the table that it was opened from, or on to a new one. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { api } from "../api";
  import { attempt } from "../notices.svelte";
  import { preferences } from "../preferences.svelte";
  import { goTo } from "../route.svelte";
  import { holdSeat, updateTable } from "../session/keys";
  import type { OfferedGame } from "../types";
  import { t } from "../words.svelte";
  import { leave, tableLeft } from "./leaving";

  let { offer, brief = false }: { offer: OfferedGame; brief?: boolean } = $props();
  let opening = $state(false);

  async function openTable() {
    const asked = { game: offer.id, players: offer.game_master ? offer.max_players : offer.usual_players };
    const { id, host_token } = await api<{ id: string; host_token: string }>("POST", "tables", asked);
    updateTable(id, (table) => (table.host = host_token));
    const name = preferences.name || t("default-name");
    holdSeat(id, (await api<{ token: string }>("POST", `tables/${id}/seats`, { name }, host_token)).token);
    goTo(id);
  }

  async function play() {
    opening = true;
    await attempt(openTable);
    opening = false;
  }
</script>

{#if tableLeft()}
  <button class="button primary" data-real-game onclick={leave}>{t("lesson-return", { brief: +brief })}</button>
{:else}
  <button class="button primary" data-real-game disabled={opening} onclick={play}><Icon name="play" />{t("lesson-play", { brief: +brief })}</button>
{/if}
