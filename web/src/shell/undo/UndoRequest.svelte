<!-- Put to those who must answer. Closed, it leaves the strip at the top of the page. -->
<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import Lines from "../play/Lines.svelte";
  import type { Session } from "../session/session.svelte";
  import type { Table } from "../session/table.svelte";
  import type { UndoRequest } from "../types";
  import { t } from "../words.svelte";
  import { answer } from "./undoing";

  let { table, session, request }: { table: Table; session: Session; request: UndoRequest } = $props();

  let closed = $state(false);

  const here = $derived(table.people.map(({ frame }) => frame.seat!));
  const asked = $derived(request.waiting.filter((seat) => here.includes(seat)));
  const seat = $derived(session.name(request.seat));
  const own = $derived(request.seat === session.seat);
</script>

{#snippet answers()}
  <Armed>
    <button class="button" onclick={() => answer(table, asked, request.move, false)}>{t("undo-refuse")}</button>
    <button class="button primary" onclick={() => answer(table, asked, request.move, true)}>{t("undo-agree")}</button>
  </Armed>
{/snippet}

<div class="strip" data-undo-request>
  <span>
    {asked.length ? t("undo-asked", { seat }) : t(own ? "undo-waiting-mine" : "undo-waiting", { seat, names: session.names(request.waiting) })}
  </span>
  {#if asked.length}
    {#if closed}{@render answers()}{/if}
  {:else if here.includes(request.seat)}
    <button class="button" onclick={() => answer(table, [request.seat], request.move, false)}>{t("undo-withdraw")}</button>
  {/if}
</div>

{#if asked.length && !closed}
  <Sheet title={t("undo-title")} onclose={() => (closed = true)}>
    <p class="asker"><Emblem seat={request.seat} size="2.6rem" />{t("undo-asked", { seat })}</p>
    {#if request.events.length}<div class="move"><Lines {session} events={request.events} all /></div>{/if}
    <p class="help">
      {#if request.since}{t("undo-since", { since: request.since })}{/if}
      {t("undo-safe")}
      {#if table.party}{t("undo-answering", { names: session.names(asked) })}{/if}
    </p>
    {#snippet footer()}<div class="answers">{@render answers()}</div>{/snippet}
  </Sheet>
{/if}

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 0.75rem;
    padding: 0.45rem 0.75rem 0.6rem;
    background: var(--gold);
    color: #2b1a2e;
    font-weight: 800;
    text-align: center;
  }

  .strip span {
    flex: 1 1 10rem;
    max-width: max-content;
  }

  .asker {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    font: 800 1.35rem/1.15 var(--display);
    overflow-wrap: anywhere;
  }

  .move {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
