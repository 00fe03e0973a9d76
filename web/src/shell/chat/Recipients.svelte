<!-- Who the next line of chat goes to: the whole table, or one person. -->
<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import type { Talk } from "../session/talk.svelte";
  import { t } from "../words.svelte";

  let { talk, people }: { talk: Talk; people: { seat: number; name: string }[] } = $props();
</script>

<fieldset aria-label={t("chat-to")}>
  <button aria-pressed={talk.to === null} onclick={() => talk.address(null)}><Icon name="people" />{t("chat-to-all")}</button>
  {#each people as { seat, name } (seat)}
    {const unread = $derived(talk.unreadWhispers(seat))}
    <button class="one" aria-pressed={talk.to === seat} aria-label={t("whisper-to", { name })} onclick={() => talk.address(seat)}>
      <Emblem {seat} size="1.15rem" /><bdi class="clipped">{name}</bdi>
      {#if unread}<b>{unread}</b>{/if}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 8rem;
    min-height: 2rem;
    padding: 0 0.55rem;
    border: 2px solid transparent;
    border-radius: 1rem;
    background: var(--paper-shade);
    font-size: 0.85rem;
    font-weight: 800;
  }

  [aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--gold);
  }

  .one[aria-pressed="true"] {
    background: var(--plum);
    color: #f2b632;
  }

  b {
    padding: 0 0.35rem;
    border-radius: 1rem;
    background: var(--red);
    color: var(--paper-light);
  }

  @media (pointer: coarse) {
    button {
      min-height: 2.5rem;
    }
  }
</style>
