<!-- Any question that is answered by picking one of a few things. -->
<script lang="ts">
  import Dock from "../../../parts/Dock.svelte";
  import type { Move } from "../../../shell/types";
  import { local, t } from "../../../shell/words.svelte";
  import { SIDES } from "../council";
  import { crestOf, piece } from "../drawings";
  import { type DockProps, promises } from "./asking";
  import DealButton from "./DealButton.svelte";
  import Tile from "./Tile.svelte";

  /** With no move, it is locked. */
  type Option = { id: string; label: string; image?: string; help?: string; move?: Move };

  let { game, desk, afterGame }: DockProps = $props();

  const view = $derived(game.view);
  const options = $derived.by((): Option[] => {
    const listed = (type: string, option: (move: Record<string, any>) => Option) => game.movesOf(type).map((move) => ({ ...option(move), move }));
    const find = (type: string, name: string, value: unknown) => game.movesOf(type).find((move) => move[name] === value);
    switch (view.phase) {
      case "house":
        return view.banners.map(({ id, name }) => ({ id, label: t("house-name", { house: local(name) }), move: find("house", "house", id) }));
      case "agenda":
        return listed("agenda", ({ agenda }) => ({ id: agenda, label: t("agenda", { agenda }), help: t("agenda-aim", { agenda }) }));
      case "drop":
        return listed("drop", ({ resource, sign }) => ({
          id: `${resource}-${sign}`,
          label: t("open-agenda-short", { resource, sign }),
          image: piece(resource),
          help: t("open-agenda-help", { sign }),
        }));
      case "tie":
        return SIDES.map((side) => ({ id: side, label: t("side", { side }), image: piece(side), move: find("decide", "side", side) }));
      case "choice":
        return (view.card?.kind === "choice" ? view.card.choices : []).map(({ label }, index) => ({
          id: String(index + 1),
          label: local(label),
          move: find("choose", "option", index + 1),
        }));
      case "crown":
        return listed("crown", ({ fate }) => ({ id: fate, label: t("crown-fate", { fate }), image: piece(`crown-${fate}`), help: t("crown-count", { fate }) }));
      default:
        return listed("pick", ({ seat }) => ({ id: `seat-${seat}`, label: game.name(seat), image: crestOf(view, seat) }));
    }
  });
  const picked = $derived(options.find(({ id, move }) => id === desk.picked && move));
  // Houses and agendas are picked on the board, where there is room to show them.
  const tiles = $derived(view.phase === "house" || view.phase === "agenda" ? [] : options);
  const hint = $derived(promises(game) || (picked?.help ?? t(`${view.phase}-help`)));
</script>

<Dock session={game} prompt={picked && !tiles.length ? picked.label : t(`ask-${view.phase}`)} {hint} {afterGame}>
  {#snippet action()}
    {#if picked || !game.legal.some(({ type }) => type === "give" || type === "offer")}
      <button class="button primary" disabled={!picked} data-confirm onclick={() => game.play(picked!.move!)}>
        {t("confirm", { phase: view.phase })}
      </button>
    {:else}
      <DealButton {game} {desk} />
    {/if}
  {/snippet}
  {#if tiles.length}
    <div>
      {#each tiles as { id, label, image, move } (id)}
        <Tile {id} {label} {image} pressed={picked?.id === id} locked={!move} onclick={() => (desk.picked = id)} />
      {/each}
    </div>
  {/if}
</Dock>

<style>
  div {
    display: flex;
    gap: 0.35rem;
  }

  @media (max-width: 19rem) {
    div {
      flex-wrap: wrap;
    }

    div > :global(button) {
      flex-basis: 40%;
    }
  }
</style>
