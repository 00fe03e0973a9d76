<script lang="ts">
  import { untrack } from "svelte";
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import { type Payment, previewOf } from "../view";
  import type { ControlsProps } from "./controls";
  import Offer from "./Offer.svelte";
  import Offers from "./Offers.svelte";
  import RequestChoice from "./RequestChoice.svelte";

  let { game, afterGame }: ControlsProps = $props();

  const view = $derived(game.view);
  const you = $derived(view.you!);
  const chameleons = $derived(Math.max(...game.legal.map((move) => Number(move.comedians))));
  const total = (payments: Payment[] = []) => payments.reduce((sum, payment) => sum + payment.ecus, 0);

  // It opens on the choice already sent, or else on the one that pays most, so that nobody forgets a request.
  const opening = untrack(() => {
    const best = [...you.previews].reverse().reduce((a, b) => (total(b.payments) > total(a.payments) ? b : a)).move;
    return you.programme ?? { comedians: Number(best.comedians), request: (best.request as string) ?? null };
  });
  let request = $state(opening.request);
  let comic = $state(untrack(() => Array.from({ length: chameleons }, (_, n) => n < opening.comedians)));

  const comedians = $derived(comic.filter(Boolean).length);
  const moveWith = (revealed: string | null) =>
    game.legal.find((move) => move.comedians === comedians && (move.request ?? null) === revealed);
  const paymentsWith = (revealed: string | null) => previewOf(view, moveWith(revealed))?.payments;
  const unchanged = $derived(you.programme?.comedians === comedians && you.programme.request === request);
</script>

<Dock
  session={game}
  prompt={t(unchanged ? "show-is-set" : "ask-show")}
  hint={unchanged ? t("may-change") : t("hint-show", { requests: you.requests.length, ecus: total(paymentsWith(request)) })}
  {afterGame}
>
  {#snippet action()}
    {#if !unchanged}
      <button class="button primary" data-confirm onclick={() => game.play(moveWith(request)!)}>{t("raise-curtain")}</button>
    {/if}
  {/snippet}
  <Offers>
    {#each you.requests as held (held)}
      <RequestChoice
        {view}
        request={held}
        worth={paymentsWith(held)?.find((payment) => payment.request === held)?.ecus}
        pressed={held === request}
        onclick={() => (request = held === request ? null : held)}
      />
    {/each}
    {#each comic as isComic, n (n)}
      <Offer
        title={t("chameleon-plays", { mood: isComic ? "comedy" : "tragedy" })}
        detail={t("tap-to-switch")}
        onclick={() => (comic[n] = !isComic)}
      >
        <span>
          <img src={art("chameleon")} alt="" />
          <img class="mask" src={art(isComic ? "mask-comedy" : "mask-tragedy")} alt="" />
        </span>
      </Offer>
    {/each}
  </Offers>
</Dock>

<style>
  span {
    position: relative;
  }

  .mask {
    position: absolute;
    right: -12%;
    bottom: -8%;
    width: 62%;
  }
</style>
