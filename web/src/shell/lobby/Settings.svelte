<script lang="ts">
  import Choice from "../../parts/Choice.svelte";
  import Fold from "../../parts/Fold.svelte";
  import HintSetting from "../hints/HintSetting.svelte";
  import type { Table } from "../session/table.svelte";
  import TurnClockSetting from "../TurnClockSetting.svelte";
  import type { OfferedGame, TableFrame } from "../types";
  import { local, t } from "../words.svelte";
  import GameOption from "./GameOption.svelte";
  import GameShelf from "./GameShelf.svelte";

  type Props = { table: Table; frame: TableFrame; offer: OfferedGame; games: OfferedGame[] };
  let { table, frame, offer, games }: Props = $props();

  const disabled = $derived(!frame.host);
  const change = (settings: object) => table.asHost("PATCH", "", settings);
  const advanced = $derived(Object.keys(offer.options).filter((name) => table.game?.advancedOptions?.includes(name)));
</script>

{#snippet option(name: string)}
  {const Control = $derived(table.game?.optionControls?.[name])}
  {const onchoose = (value: unknown) => change({ options: { ...frame.options, [name]: value } })}
  {#if Control}
    <Control value={frame.options[name]} options={frame.options} seats={frame.seats} {disabled} {onchoose} />
  {:else}
    <GameOption {name} schema={offer.options[name]} value={frame.options[name]} {disabled} {onchoose} />
  {/if}
{/snippet}

{#if disabled}<p class="help">{t("host-decides")}</p>{/if}

{#if games.length > 1}<GameShelf {games} chosen={frame.game} {disabled} onchoose={(game) => change({ game })} />{/if}

{#each Object.keys(offer.options).filter((name) => !advanced.includes(name)) as name (`${offer.id}/${name}`)}
  {@render option(name)}
{/each}

{#if offer.packs.length > 1}
  <Choice
    label={t("setting-pack")}
    help={t("setting-pack-help")}
    choices={offer.packs.map(({ name, title }) => ({ value: name, label: local(title) + (name ? ` (${name})` : "") }))}
    value={frame.pack}
    {disabled}
    onchoose={(pack) => change({ pack })}
  />
{/if}

{#if advanced.length}
  <Fold label={t("more-options")}>
    {#each advanced as name (`${offer.id}/${name}`)}{@render option(name)}{/each}
  </Fold>
{/if}

{#if offer.turn_clock}<TurnClockSetting {table} {frame} />{/if}
<HintSetting {table} {frame} {offer} />
