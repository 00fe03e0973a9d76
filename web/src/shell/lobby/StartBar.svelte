<script lang="ts">
  import BotMark from "../../parts/BotMark.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { preferences } from "../preferences.svelte";
  import type { Table } from "../session/table.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { t } from "../words.svelte";

  let { table, frame, offer, botLevel }: { table: Table; frame: TableFrame; offer: OfferedGame; botLevel: string } = $props();

  let name = $state(preferences.name);
  let busy = $state(false);

  const seated = $derived(frame.seats.filter(Boolean).length);
  const free = $derived(frame.players - seated);

  async function once(request: Promise<unknown>) {
    busy = true;
    await request;
    busy = false;
  }

  function sit(event: SubmitEvent) {
    event.preventDefault();
    void once(table.sit(name));
  }
</script>

<fieldset disabled={busy}>
  {#if frame.seat === null && free}
    <form onsubmit={sit}>
      <input dir="auto" aria-label={t("your-name")} placeholder={t("your-name")} autocomplete="nickname" bind:value={name} />
      <button class="button primary">{t("take-seat")}</button>
    </form>
  {/if}
  {#if frame.host && offer.game_master}
    <button class="button primary" onclick={() => once(table.asHost("POST", "/start"))}>
      <Icon name="play" />
      {t("start", { bots: 0 })}
    </button>
  {:else if frame.host}
    <button class="button primary" onclick={() => once(table.asHost("POST", "/start", { bots: botLevel }))}>
      <Icon name="play" />
      {t("start", { bots: free })}
      {#if free}<BotMark level={botLevel} size="1.4rem" />{/if}
    </button>
    {#if free && seated >= offer.min_players}
      <button class="button" onclick={() => once(table.asHost("POST", "/start"))}>{t("start-as-we-are", { seated })}</button>
    {/if}
  {:else if frame.seat !== null || !free}
    <p role="status">{t(frame.seat === null ? "table-full" : "waiting-for-start")}</p>
  {/if}
</fieldset>

<style>
  fieldset {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
    padding: 0.75rem 0.85rem max(0.9rem, env(safe-area-inset-bottom));
    background: #1b0f1e;
    box-shadow: 0 -1px 0 #fff2;
  }

  fieldset > * {
    flex: 1 1 15rem;
    max-width: 26rem;
  }

  form {
    display: flex;
    gap: 0.5rem;
  }

  input {
    flex: 1;
    width: 0;
  }

  p {
    text-align: center;
  }

  @media (max-width: 19rem) {
    fieldset {
      position: static;
    }

    form {
      flex-wrap: wrap;
    }

    input {
      flex-basis: 100%;
    }
  }
</style>
