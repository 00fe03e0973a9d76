<!-- A house's first turn in a vote. -->
<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { local, t } from "../../../shell/words.svelte";
  import { SIDES, total } from "../council";
  import { piece } from "../drawings";
  import Piece from "../Piece.svelte";
  import { bringInSight } from "../spots";
  import { type DockProps, nearest, promises } from "./asking";
  import DealButton from "./DealButton.svelte";
  import Stepper from "./Stepper.svelte";
  import Tile from "./Tile.svelte";

  let { game, desk, afterGame }: DockProps = $props();

  let wantedAim = $state("power");

  const view = $derived(game.view);
  const [votes, passes] = $derived([game.movesOf("vote"), game.movesOf("pass")]);
  const side = $derived(SIDES.find((side) => side === desk.picked && votes.some((move) => move.side === side)));
  const passing = $derived(desk.picked === "pass" && passes.length > 0);
  const amounts = $derived(votes.filter((move) => move.side === (side ?? votes[0].side)).map((move) => Number(move.power)));
  const power = $derived(nearest(amounts, desk.amount));
  const aim = $derived(String((passes.find((move) => move.aim === wantedAim) ?? passes[0])?.aim));

  const prompt = $derived(
    side && view.card?.kind === "dilemma" ? local(view.card[side].label) : passing ? t("pass-for", { aim }) : t("ask-vote"),
  );
  const hint = $derived.by(() => {
    if (passing) return t("pass-help", { aim, pool: view.pool });
    const [aye, nay] = SIDES.map((each) => total(view, each) + (each === side ? power : 0));
    return promises(game) || (side ? t("count-would-be", { aye, nay }) : aye + nay ? t("vote-counted", { aye, nay }) : t("vote-help"));
  });

  function pick(choice: string) {
    desk.picked = desk.picked === choice ? null : choice;
    if (desk.side) bringInSight("realm"); // its hints now show on the tracks
  }
</script>

<Dock session={game} {prompt} {hint} {afterGame}>
  {#snippet action()}
    {#if side}
      <button class="button primary" data-confirm onclick={() => game.play({ type: "vote", side, power })}>
        {t("vote-side", { side })}<Piece name="power" label={t("power")} count={power} />
      </button>
    {:else if passing}
      <button class="button primary" data-confirm onclick={() => game.play({ type: "pass", aim })}>{t("pass")}</button>
    {:else}
      <DealButton {game} {desk} />
    {/if}
  {/snippet}
  <div class="answers">
    {#each SIDES as each (each)}
      {const locked = $derived(!votes.some((move) => move.side === each))}
      <Tile id={each} label={t("side", { side: each })} image={piece(each)} pressed={side === each} {locked} onclick={() => pick(each)} />
    {/each}
    <Tile id="pass" label={t("pass")} image={piece("pass")} pressed={passing} locked={!passes.length} onclick={() => pick("pass")} />
    <div class="how">
      {#if passing}
        {#each ["power", "moderator"] as each (each)}
          {const locked = $derived(!passes.some((move) => move.aim === each))}
          <Tile id={each} label={t(each)} image={piece(each)} pressed={aim === each} {locked} onclick={() => (wantedAim = each)} />
        {/each}
      {:else}
        <Stepper label={t("your-stake")} {amounts} value={power} onchange={(amount) => (desk.amount = amount)}><Piece name="power" /></Stepper>
      {/if}
    </div>
  </div>
</Dock>

<style>
  .answers,
  .how {
    display: flex;
    gap: 0.35rem;
  }

  .how {
    flex: 0 0 46%;
  }

  .how > :global(div) {
    flex: 1;
  }

  .button {
    padding-inline: 0.7rem;
    white-space: nowrap;
  }

  @container (min-width: 34rem) {
    .how {
      flex-basis: 44%;
    }
  }

  @media (max-width: 19rem) {
    .answers {
      flex-wrap: wrap;
    }

    .how {
      flex-basis: 100%;
    }
  }
</style>
