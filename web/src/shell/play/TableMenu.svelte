<script lang="ts">
  import { untrack } from "svelte";
  import Choice from "../../parts/Choice.svelte";
  import Icon from "../../parts/Icon.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import DeviceSettings from "../DeviceSettings.svelte";
  import HintSetting from "../hints/HintSetting.svelte";
  import { attempt } from "../notices.svelte";
  import { type Language, PACES, prefer, preferences } from "../preferences.svelte";
  import ReplayButton from "../replay/ReplayButton.svelte";
  import ScreenButton from "../screen/ScreenButton.svelte";
  import ChangeLevel from "../seats/ChangeLevel.svelte";
  import HandOver from "../seats/HandOver.svelte";
  import NewLink from "../seats/NewLink.svelte";
  import Occupant from "../seats/Occupant.svelte";
  import OwnLink from "../seats/OwnLink.svelte";
  import OwnName from "../seats/OwnName.svelte";
  import type { Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import TurnClockSetting from "../TurnClockSetting.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { switchLanguage, t } from "../words.svelte";

  let { table, frame, offer, onclose }: { table: Table; frame: TableFrame; offer: OfferedGame; onclose(): void } = $props();

  let sharing = $state<"carry" | "invite" | null>(null);
  let relinking = $state<number | null>(null);
  let handing = $state<number | null>(null);

  const languages: { value: Language; label: string }[] = [
    { value: "fr", label: "Français" },
    { value: "en", label: "English" },
  ];
  const paces = Object.keys(PACES) as (keyof typeof PACES)[];

  async function togglePause() {
    if (await table.asHost("POST", "/pause", { paused: !frame.paused })) onclose();
  }
</script>

<Sheet title={t("table-menu")} {onclose}>
  <ul class="stack">
    {#each frame.seats as seat, number (number)}
      <li>
        <Occupant {number} seat={seat!} me={number === frame.seat} />
        {#if frame.host && seat!.bot && !offer.game_master}
          <ChangeLevel {table} {number} seat={seat!} levels={offer.bots} />
        {:else if frame.host && !seat!.bot && number !== frame.seat}
          <button class="button small" aria-label={t("new-link-for", { name: seat!.name })} onclick={() => (relinking = number)}>
            {t("new-link")}
          </button>
        {/if}
        {#if frame.host}
          <button class="button small" aria-label={t("hand-over-of", { name: seat!.name })} onclick={() => (handing = number)}>
            {t("hand-over")}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if frame.spectators}<p class="help">{t("spectators", { count: frame.spectators })}</p>{/if}

  <div class="row">
    {#if frame.host && !frame.over}
      <button class="button small" onclick={togglePause}>
        <Icon name={frame.paused ? "play" : "pause"} />
        {t(frame.paused ? "resume" : "pause")}
      </button>
    {/if}
    {#if frame.host && offer.latecomers && !frame.over}
      <button class="button small" onclick={() => (table.sheet = "add-seat")}><Icon name="people" /> {t("add-seat")}</button>
    {/if}
    <button class="button small" onclick={() => (sharing = "invite")}><Icon name="eye" /> {t("invite-to-watch")}</button>
    {#if frame.seat !== null || frame.host}
      <button class="button small" onclick={() => (sharing = "carry")}><Icon name="phone" /> {t(frame.campaign ? "own-link" : "carry")}</button>
    {/if}
    {#if offer.shared_screen}<ScreenButton {table} />{/if}
    <ReplayButton {table} />
    {#each table.otherSeats() as [token, name] (token)}
      <button class="button small" onclick={() => table.playAs(token)}>{t("play-as", { name })}</button>
      {#if offer.one_device && table.people.length}
        <button class="button small" onclick={() => table.playHere(token)}>{t("device-join", { name })}</button>
      {/if}
    {/each}
    {#if table.party?.holder}
      {const { token, name } = $derived(table.party.holder)}
      <button class="button small" onclick={() => table.stopSharingWith(token!)}>{t("device-leave", { name })}</button>
    {/if}
  </div>

  {#if frame.seat !== null}
    <div class="row"><b>{t("your-name")}</b><OwnName {table} number={frame.seat} name={frame.seats[frame.seat]!.name} /></div>
  {/if}
  <Choice
    label={t("language")}
    choices={languages}
    value={preferences.language}
    onchoose={(language) => attempt(() => switchLanguage(language))}
  />
  <Choice
    label={t("pace")}
    choices={paces.map((value) => ({ value, label: t(`pace-${value}`) }))}
    value={preferences.pace}
    onchoose={(pace) => prefer({ pace })}
  />
  <DeviceSettings />
  {#if offer.turn_clock}<TurnClockSetting {table} {frame} />{/if}
  <HintSetting {table} {frame} {offer} />
</Sheet>

{#if sharing === "carry"}
  <OwnLink {table} onclose={() => (sharing = null)} />
{:else if sharing}
  {const asked = $derived(untrack(() => table.links()))}
  <Sheet title={t("invite-to-watch")} onclose={() => (sharing = null)}>
    <ShareLink {asked} help={t("invite-to-watch-help")} />
  </Sheet>
{:else if relinking !== null && frame.seats[relinking]}
  <NewLink {table} number={relinking} name={frame.seats[relinking]!.name} onclose={() => (relinking = null)} />
{:else if handing !== null && frame.seats[handing]}
  <HandOver {table} number={handing} name={frame.seats[handing]!.name} levels={offer.game_master ? [] : offer.bots} onclose={() => (handing = null)} />
{/if}

<style>
  ul {
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  b {
    font-weight: 800;
  }

  @media (max-width: 19rem) {
    li {
      flex-wrap: wrap;
    }

    li > :global(.who) {
      flex-basis: 60%;
    }
  }
</style>
