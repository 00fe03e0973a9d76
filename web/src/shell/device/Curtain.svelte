<!-- Only the public board is behind it: a person's own view enters the page once they have lifted it. -->
<script lang="ts">
  import Armed from "../../parts/Armed.svelte";
  import Countdown from "../../parts/Countdown.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { seatColour } from "../../parts/seatColours";
  import Lines from "../play/Lines.svelte";
  import type { Feed } from "../session/feed.svelte";
  import type { Party } from "../session/party.svelte";
  import type { Session } from "../session/session.svelte";
  import type { Table } from "../session/table.svelte";
  import { undoable } from "../undo/undoing";
  import { t } from "../words.svelte";
  import drape from "./drape.svg";
  import pelmet from "./pelmet.svg";

  let { table, party, session, member }: { table: Table; party: Party; session: Session; member: Feed } = $props();

  const id = $props.id();
  const news = $derived(party.sharedNews(member).filter((told) => session.game.logStyle?.(told) !== "hidden"));
  const last = $derived(undoable(table));
  const clock = $derived(session.clockEnds(member.seat));
</script>

<div class="curtain" role="dialog" aria-modal="true" aria-labelledby={id} data-curtain={member.seat} style:--seat={seatColour(member.seat)}>
  <div class="drape" style:background-image={`url("${drape}")`}></div>
  <div class="drape" style:background-image={`url("${drape}")`}></div>
  <div class="pelmet" style:background-image={`url("${pelmet}")`}></div>
  <div class="front">
    <div class="medallion"><Emblem seat={member.seat} size="100%" /></div>
    <h1 {id} tabindex="-1" {@attach (node) => void (document.querySelector("dialog[open]") || node.focus())}>
      <small>{t("curtain-pass")}</small>
      <bdi>{member.name}</bdi>
    </h1>
    {#if clock !== null}<Countdown ends={clock} />{/if}
    {#if news.length}
      <section class="panel">
        <h2>{t("curtain-since")}</h2>
        <Lines {session} events={news} label={t("curtain-since")} />
      </section>
    {/if}
    <p>{t("curtain-help")}</p>
    <Armed>
      <button class="button primary lift" data-lift onclick={() => party.lift(member)}>{t("curtain-lift", { name: member.name })}</button>
      <div class="row">
        <button class="aside" onclick={() => party.peek()}><Icon name="eye" />{t("curtain-board")}</button>
        {#if last}<button class="aside back" onclick={last.ask}><Icon name="again" />{t("undo-move-of", { name: last.name })}</button>{/if}
      </div>
    </Armed>
  </div>
</div>

<style>
  .curtain {
    position: fixed;
    inset: 0;
    overflow: hidden;
    color: #f8eed7;
  }

  .drape {
    position: absolute;
    inset: 0 calc(50% - 1px) 0 0;
    background: #6d1426 right / max(50vw / 2, 12.5rem) 100% repeat-x;
    box-shadow: inset -0.5rem 0 0.8rem #1c020899;
    animation: draw 0.4s ease-out;
  }

  .drape + .drape {
    inset: 0 0 0 50%;
    transform: scaleX(-1);
    --from: 100%;
  }

  .pelmet {
    position: absolute;
    inset: 0 0 auto;
    height: 5rem;
    background: center top / auto 100% repeat-x;
    filter: drop-shadow(0 0.4rem 0.5rem #1c0208bb);
    animation: appear 0.3s;
  }

  .front {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 0.8rem;
    height: 100%;
    padding: min(5.5rem, 11dvh) max(1.25rem, 50% - 13rem) max(1.25rem, env(safe-area-inset-bottom));
    overflow-y: auto;
    background: radial-gradient(24rem 60% at 50% 48%, #1c0208aa, transparent);
    animation: appear 0.5s;
  }

  .medallion {
    flex: none;
    width: min(8.5rem, 17dvh);
    height: min(8.5rem, 17dvh);
    padding: min(0.9rem, 1.5dvh);
    border: 0.3rem double #f2b632;
    border-radius: 50%;
    background: radial-gradient(#4a1020, #25060f);
    box-shadow: 0 0 0 0.2rem #25060f, 0 0 3rem 0.4rem color-mix(in srgb, var(--seat), #f2b63255);
  }

  h1 {
    display: grid;
    font-size: 3rem;
    text-align: center;
    text-shadow: 0 0.15rem 0.4rem #1c0208;
    overflow-wrap: anywhere;
  }

  h1 small {
    color: #ffd25e;
    font-size: 1.5rem;
  }

  section {
    display: grid;
    flex: 0 1 auto;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.25rem;
    width: 100%;
    min-height: 5rem;
    max-height: 16rem;
    padding: 0.6rem 0.8rem;
    font-size: 0.9rem;
  }

  h2 {
    font-size: 1.1rem;
  }

  .lift {
    flex: none;
    width: 100%;
    min-height: 3.75rem;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
    gap: 0 0.5rem;
  }

  .aside {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 2.75rem;
    padding: 0 0.4rem;
    font-size: 0.9rem;
    font-weight: 800;
    text-decoration: underline;
    text-underline-offset: 0.2em;
    overflow-wrap: anywhere;
  }

  .back :global(svg) {
    scale: -1 1;
  }

  @keyframes draw {
    from {
      translate: var(--from, -100%) 0;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
