<!-- Pass and play: who has the device, the way to take it, and the curtain between two people. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import Lines from "../play/Lines.svelte";
  import type { Party } from "../session/party.svelte";
  import type { Session } from "../session/session.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import Curtain from "./Curtain.svelte";

  let { table, party, session }: { table: Table; party: Party; session: Session } = $props();

  const holder = $derived(party.holder);
  const called = $derived(party.called);
  const holding = $derived(party.members.some(({ seat }) => session.holding.includes(seat)));
  const quiet = $derived(!session.beat && !session.lingering);
  // What a person was told in their absence, and would have seen played out on a device of their own.
  let missed = $derived.by(() => {
    const feed = holder;
    return untrack(() => (feed ? party.ownNews(feed).filter((told) => !told.undone && session.game.beat?.(told, feed.seat)) : []));
  });

  $effect(() => {
    if (quiet) untrack(() => party.settle());
  });

  $effect(() => {
    const look = () => (party.reading = document.querySelector("main dialog[open]") !== null);
    const sheets = new MutationObserver(look);
    sheets.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    look();
    return () => sheets.disconnect();
  });
</script>

<div class="device" inert={called !== null}>
  <div class={["people", { crowded: party.members.length > 3 }]} role="group" aria-label={t("device-here")}>
    {#each party.members as member (member)}
      {const due = $derived(quiet && party.due.includes(member))}
      <button
        class={["person", { due, holder: member === holder }]}
        data-person={member.seat}
        aria-pressed={member === holder}
        aria-label={t(member === holder ? "device-held" : due ? "device-turn-of" : "device-take", { name: member.name })}
        onclick={() => member === holder || party.ask(member)}
      >
        <Emblem seat={member.seat} size="1.5rem" />
        <bdi class="clipped">{member.name}</bdi>
        {#if due && member !== holder}<i><Icon name="hourglass" /></i>{/if}
      </button>
    {/each}
    {#if holder && party.hasSecrets(holder)}
      <button class="hide" title={t("device-hide-help")} data-hide onclick={() => party.putDown()}>
        <Icon name="eye-shut" /><span>{t("device-hide")}</span>
      </button>
    {/if}
  </div>
  {#if holding && quiet && !holder}
    <p class="note">
      {t("device-bots-wait")}
      <button class="button small primary" data-open-vote onclick={() => session.letBotsGo()}>{t("device-bots-go")}</button>
    </p>
  {:else if missed.length}
    <section class="note missed" aria-label={t("for-your-eyes")}>
      <div><b>{t("for-your-eyes")}</b><Lines {session} events={missed} all /></div>
      <button class="hide" aria-label={t("close")} onclick={() => (missed = [])}><Icon name="close" /></button>
    </section>
  {/if}
</div>

{#if called}
  {#key called}<Curtain {table} {party} {session} member={called} />{/key}
{/if}

<style>
  .device {
    background: #1b0f1e;
    box-shadow: 0 1px 0 #fff2;
    color: var(--on-dark);
  }

  .people {
    display: flex;
    justify-content: safe center;
    padding: 0 0.4rem;
    overflow-x: auto;
    scrollbar-width: none;
  }

  .person,
  .hide {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-width: 2.75rem;
    height: 2.75rem;
    padding: 0 0.4rem;
    font-size: 0.9rem;
    font-weight: 800;
    outline-offset: -3px;
  }

  .person {
    position: relative;
    max-width: 11rem;
    border-radius: 0.7rem 0.7rem 0 0;
  }

  .due {
    color: var(--gold);
  }

  i {
    position: absolute;
    top: 0.15rem;
    left: 0.1rem;
    padding: 0.1rem;
    border-radius: 50%;
    background: var(--gold);
    color: #2b1a2e;
    font-size: 0.6rem;
  }

  .holder {
    flex: none;
    background: var(--gold);
    color: #2b1a2e;
  }

  .hide {
    flex: none;
  }

  .note {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    padding: 0.4rem 0.75rem 0.5rem;
    background: var(--paper);
    color: var(--ink);
    font-weight: 800;
    animation: rise 0.25s;
  }

  .note > .button {
    flex: none;
  }

  .missed {
    padding-right: 0;
    font-size: 0.9rem;
    font-weight: 600;
  }

  .missed div {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    max-width: 36rem;
    max-height: 30dvh;
  }

  .missed b {
    font: 800 1.05rem var(--display);
  }

  @media (max-width: 30rem) {
    .people .hide,
    .crowded .person {
      flex-direction: column;
      gap: 0;
    }

    .crowded .person {
      flex: 1 1 0;
      padding: 0 0.1rem;
      font-size: 0.72rem;
    }

    .crowded bdi {
      max-width: 100%;
    }

    .crowded i {
      left: calc(50% - 1.35rem);
    }

    .hide span {
      font-size: 0.66rem;
    }
  }

  @media (min-width: 48rem) {
    .people {
      gap: 0.75rem;
    }
  }

  @media (max-width: 19rem) {
    .people,
    .note {
      flex-wrap: wrap;
    }

    .person,
    .hide {
      height: 2rem;
    }
  }
</style>
