<!-- Where a troupe's écus came from: in one show, or in the whole game so far. -->
<script lang="ts">
  import { local, signed, t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import type { Payment, Show, View } from "../view";

  let { view, seat, only }: { view: View; seat: number; only?: Show } = $props();

  const ROAD = { start: "ecu", purses: "purse-2", stage: "comedian-3", stolen: "comedian-2", robbed: "tragedian-2", fees: "tragedian-5" };

  // While a show is told, requests are revealed well before they are paid.
  const unpaid = $derived(
    only ? view.troupes[seat].revealed.filter((request) => !only.payments.some((paid) => paid.request === request)) : [],
  );

  function drawing({ reason }: Payment, { mood }: Show): string {
    return { actors: `mask-${mood}`, balance: `king-${mood}`, best: "court" }[reason] ?? "request-open";
  }

  function words({ reason, figure, request }: Payment, { mood }: Show): string {
    if (!request) return t(`line-${reason}`, { mood, figure, signed: signed(figure), pleased: String(figure > 0) });
    const { name, text, pays, each } = view.pack.requests[request];
    return t(each ? "line-request-each" : "line-request-once", { name: local(name), text: local(text), ecus: pays, figure });
  }
</script>

{#snippet line(picture: string, label: string, ecus: number)}
  <li class={{ nothing: !ecus }}>
    <img src={art(picture)} alt="" />
    <span>{label}</span>
    <b class={{ loss: ecus < 0 }}>{signed(ecus)}</b>
  </li>
{/snippet}

<ul>
  {#if !only}
    {#each Object.entries(ROAD) as [source, picture] (source)}
      {const ecus = $derived(view.troupes[seat].ledger[source as keyof typeof ROAD])}
      {#if ecus}{@render line(picture, t(`line-${source}`), ecus)}{/if}
    {/each}
  {/if}
  {#each only ? [only] : view.shows as show, number}
    {#if !only}<li class="part">{t("show-of", { season: number + 1 })}</li>{/if}
    {#each show.payments.filter((payment) => payment.seat === seat) as payment}
      {@render line(drawing(payment, show), words(payment, show), payment.ecus)}
    {/each}
  {/each}
  {#each unpaid as request (request)}
    {const { name, text, pays } = $derived(view.pack.requests[request])}
    <li>
      <img src={art("request-open")} alt="" />
      <span>{t("line-request-once", { name: local(name), text: local(text), ecus: pays })}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0.1rem 0;
    font-size: 0.875rem;
    line-height: 1.15;
    animation: rise 0.3s;
  }

  img {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
  }

  span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--green);
    font-size: 1rem;
    font-weight: 900;
  }

  .loss {
    color: var(--red);
  }

  .nothing,
  .nothing b {
    color: var(--ink-soft);
  }

  .part {
    margin-top: 0.25rem;
    padding-top: 0.25rem;
    border-top: 1px solid #2b1a2e33;
    color: var(--red);
    font-weight: 900;
  }
</style>
