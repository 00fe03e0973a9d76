<!-- Puts together an offer or a gift for one house. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import type { Move } from "../../../shell/types";
  import { t } from "../../../shell/words.svelte";
  import { nearest } from "../dock/asking";
  import Stepper from "../dock/Stepper.svelte";
  import Tile from "../dock/Tile.svelte";
  import { piece } from "../drawings";
  import Piece from "../Piece.svelte";
  import type { Game } from "../staging";

  type Props = { game: Game; seat: number; samples: Move[]; onsent(): void };
  let { game, seat, samples, onsent }: Props = $props();

  const GIFT = "gift";
  const PIECES: Record<string, string> = { hold: "power", "tie-aye": "moderator", "tie-nay": "moderator", favour: "leader", gift: "coin" };
  /** No house's power is known, so this only keeps the stepper finite. */
  const MOST_POWER = 40;
  const kindOf = (move: Move) => String(move.promise ?? GIFT);

  let kind = $state<string>();
  let wantedCoins = $state(1);
  let wantedPower = $state(1);

  const purse = $derived(game.view.you?.coins ?? 0);
  const coins = $derived(Math.min(wantedCoins, purse));
  // A house that has voted can only be asked for more than it has staked.
  const powers = $derived(upTo(MOST_POWER).map((more) => game.view.houses[seat].stake + more));
  const power = $derived(nearest(powers, wantedPower));
  const sample = $derived(samples.find((move) => kindOf(move) === kind));
  const sided = $derived(kind === "aye" || kind === "nay");

  function pick(move: Move) {
    kind = kindOf(move);
    wantedPower = Math.max(wantedPower, Number(move.power ?? 1));
  }

  async function send() {
    if (await game.play({ ...sample!, coins, ...(sided && { power }) })) onsent();
  }
</script>

<h3>{t("what-do-you-ask")}</h3>
<div class="promises" style:--abreast={samples.length > 4 ? 3 : 4}>
  {#each samples.toSorted((a, b) => +!a.promise - +!b.promise) as move (kindOf(move))}
    {const id = $derived(kindOf(move))}
    {const image = $derived(piece(PIECES[id] ?? id))}
    <Tile {id} label={t("promise", { promise: id })} {image} pressed={kind === id} onclick={() => pick(move)} />
  {/each}
</div>
<div class="amounts">
  <div data-amount="coins">
    <span class="rubric">{t("you-pay")}</span>
    <Stepper label={t("you-pay")} amounts={upTo(purse)} value={coins} onchange={(amount) => (wantedCoins = amount)}><Piece name="coin" /></Stepper>
  </div>
  {#if sided}
    <div data-amount="power">
      <span class="rubric">{t("least-stake")}</span>
      <Stepper label={t("least-stake")} amounts={powers} value={power} onchange={(amount) => (wantedPower = amount)}><Piece name="power" /></Stepper>
    </div>
  {/if}
</div>
<p class="terms" aria-live="polite">
  {#if !sample}
    {t("deal-help")}
  {:else}
    {game.say({ key: kind === GIFT ? "you-give" : "you-offer", args: { seat: game.seat!, to_seat: seat, coins, power, promise: kind! } })}
  {/if}
</p>
<button class="button primary" disabled={!sample || !game.ready || game.beat !== null} data-send onclick={send}>
  <Piece name={kind === GIFT ? "coin" : "deal"} --piece="1.6em" />{t(kind === GIFT ? "give" : "offer")}
</button>

<style>
  .promises {
    display: grid;
    grid-template-columns: repeat(var(--abreast), minmax(0, 1fr));
    gap: 0.45rem;
  }

  .amounts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.6rem;
  }

  .terms {
    min-height: 2lh;
    font-size: 0.92rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  @media (max-width: 19rem) {
    .promises {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .amounts {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
