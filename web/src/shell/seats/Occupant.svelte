<script lang="ts">
  import BotMark from "../../parts/BotMark.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import type { Seat } from "../types";
  import { t } from "../words.svelte";

  let { number, seat, me }: { number: number; seat: Seat; me: boolean } = $props();

  const notes = $derived(
    seat.bot
      ? [t(`level-${seat.bot}`)]
      : [me && t("you"), seat.host && t("host"), !seat.online && t("away")].filter((note) => note && note !== seat.name),
  );
</script>

<Emblem seat={number} size="2.1rem" />
<span class="who">
  <bdi class="clipped">{seat.name}</bdi>
  {#if notes.length}
    <small>{#if seat.bot}<BotMark level={seat.bot} size="1.1rem" />{/if}<span aria-hidden={Boolean(seat.bot)}>{notes.join(" · ")}</span></small>
  {/if}
</span>

<style>
  .who {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    line-height: 1.2;
  }

  bdi {
    max-width: 100%;
    font-weight: 800;
  }

  small {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    color: var(--ink-soft);
  }
</style>
