<script lang="ts">
  import Emblem from "../parts/Emblem.svelte";
  import bot from "./art/bot.svg";
  import type { Seat } from "./types";
  import { t } from "./words.svelte";

  let { number, seat, me }: { number: number; seat: Seat; me: boolean } = $props();

  const notes = $derived(
    seat.bot
      ? [t(`bot-${seat.bot}`)]
      : [me && t("you"), seat.host && t("host"), !seat.online && t("away")].filter(Boolean),
  );
</script>

<Emblem seat={number} size="2.1rem" />
<span class="who">
  <bdi class="clipped">{seat.name}</bdi>
  {#if notes.length}
    <small>{#if seat.bot}<img src={bot} alt="" />{/if}{notes.join(" · ")}</small>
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

  img {
    width: 1.1rem;
  }
</style>
