<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import Armed from "../../parts/Armed.svelte";
  import Icon from "../../parts/Icon.svelte";
  import Cover from "../Cover.svelte";
  import { preferences } from "../preferences.svelte";
  import ReplayButton from "../replay/ReplayButton.svelte";
  import ScreenButton from "../screen/ScreenButton.svelte";
  import type { Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { t } from "../words.svelte";
  import Seats from "./Seats.svelte";
  import Settings from "./Settings.svelte";
  import StartBar from "./StartBar.svelte";

  type Props = { table: Table; frame: TableFrame; offer: OfferedGame; games: OfferedGame[] };
  let { table, frame, offer, games }: Props = $props();

  const botLevel = $derived(offer.bots.includes(preferences.botLevel) ? preferences.botLevel : "easy");

  // Asked again after a reconnection, since the server may have come back with --share.
  let invitation = $state.raw<ReturnType<Table["links"]>>();
  $effect(() => {
    if (!table.connection.lost) invitation = table.links();
  });

  let invitationTitle: HTMLElement;

  function showInvitation() {
    invitationTitle.focus({ preventScroll: true });
    invitationTitle.parentElement!.scrollIntoView({ block: "center", behavior: prefersReducedMotion.current ? "instant" : "smooth" });
  }
</script>

<main>
  <div class="columns">
    <div class="column">
      <section class="panel banner">
        <Cover game={frame.game} />
        <div>
          <h1>{t("game-title")}</h1>
          <p class="help">{t("game-pitch")}</p>
        </div>
      </section>
      <section class="panel stack">
        <header>
          <h2>{t("lobby-seats")}</h2>
          {#if frame.seat !== null && frame.seats.includes(null)}
            <button class="button small" onclick={showInvitation}><Icon name="link" />{t("invite-short")}</button>
          {/if}
        </header>
        <Seats {table} {frame} {offer} {botLevel} />
      </section>
      <ReplayButton {table} />
    </div>
    <div class="column">
      <section class="panel stack">
        <h2 bind:this={invitationTitle} tabindex="-1">{t("invite")}</h2>
        {#if invitation}<ShareLink asked={invitation} help={t("invite-help")} />{/if}
        {#if offer.shared_screen}<ScreenButton {table} />{/if}
      </section>
      <section class="panel stack">
        <h2>{t("lobby-settings")}</h2>
        <Settings {table} {frame} {offer} {games} />
      </section>
    </div>
  </div>
  <Armed><StartBar {table} {frame} {offer} {botLevel} /></Armed>
</main>

<style>
  main {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    min-height: calc(100dvh - var(--bar));
  }

  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.85rem;
  }

  .columns {
    width: min(100%, 66rem);
    margin: 0 auto;
    padding: 0.85rem;
  }

  .banner {
    display: grid;
    grid-template-columns: 2fr 3fr;
    padding: 0;
    overflow: hidden;
  }

  .banner :global(img) {
    height: 100%;
  }

  .banner div {
    padding: 0.7rem 0.8rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }

  h1 {
    margin-bottom: 0.2rem;
    font-size: 1.6rem;
  }

  @media (min-width: 52rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 1.25rem;
      padding-top: 1.5rem;
    }

    .column {
      gap: 1.25rem;
    }

    /* The invitation is in sight, beside the seats. */
    header button {
      display: none;
    }
  }

  @media (max-width: 19rem) {
    .columns {
      padding: 8px;
    }

    .banner {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
