<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import { t } from "../../../shell/words.svelte";
  import Card from "../board/Card.svelte";
  import { art, nameOf, swayOf, titleOf } from "../cards";
  import type { ControlsProps } from "./controls";
  import Offer from "./Offer.svelte";
  import Offers from "./Offers.svelte";
  import TravelCards from "./TravelCards.svelte";

  let { game, picking, afterGame }: ControlsProps = $props();

  const view = $derived(game.view);
  const acrobat = $derived(picking.acrobat);
  const powers = $derived([...new Set(game.legal.map((move) => move.type))].filter((type) => type !== "pass"));
  const uses = $derived(game.legal.filter((move) => move.type === acrobat));
  const confirmable = $derived(picking.needed ? picking.move : uses[0]);
  const listsItsUses = $derived(acrobat === "monkey" || acrobat === "cat");

  function prepare(power: string | null) {
    picking.reset(power);
    game.guard();
  }
</script>

<Dock
  session={game}
  prompt={acrobat ? titleOf(acrobat) : t("ask-acrobats")}
  hint={acrobat ? t(`use-${acrobat}`) : t(view.phase === "last-call" ? "hint-last-call" : "hint-acrobats")}
  {afterGame}
>
  {#snippet action()}
    {#if !acrobat}
      <button class="button" data-pass onclick={() => game.play({ type: "pass" })}>{t("not-now")}</button>
    {:else}
      <button class="button small" onclick={() => prepare(null)}>{t("cancel")}</button>
      {#if !listsItsUses}
        <button class="button primary small" data-confirm disabled={!confirmable} onclick={() => game.play(confirmable!)}>
          {t("use")}
        </button>
      {/if}
    {/if}
  {/snippet}

  {#if picking.needed}
    <TravelCards {game} seat={game.seat!} {picking} />
  {:else}
    <Offers>
      {#if listsItsUses}
        {#each uses as move}
          {#if acrobat === "cat"}
            <Offer title={nameOf(String(move.card), view)} onclick={() => game.play(move)}>
              <Card card={String(move.card)} {view} />
            </Offer>
          {:else}
            <Offer
              title={t("monkey-pull", { mood: String(move.toward), steps: Number(move.steps) })}
              detail={swayOf(view, move)}
              spot="monkey-{move.toward}-{move.steps}"
              onclick={() => game.play(move)}
            >
              <img src={art(`mask-${move.toward}`)} alt="" />
            </Offer>
          {/if}
        {/each}
      {:else}
        {#each powers as power (power)}
          <Offer title={titleOf(power)} detail={t(`brief-${power}`)} spot="acrobat-{power}" pressed={power === acrobat} onclick={() => prepare(power)}>
            <Card card={power} />
          </Offer>
        {/each}
      {/if}
    </Offers>
  {/if}
</Dock>
