<!-- Chooses whose eyes to watch through, and which match. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import Cover from "../Cover.svelte";
  import { listed, t, titleOf } from "../words.svelte";
  import type { Place } from "./place";
  import type { Screening } from "./screening.svelte";
  import Through from "./Through.svelte";
  import type { FinishedMatch, Viewpoint } from "./types";

  type Props = { screening: Screening; matches: FinishedMatch[]; onchoose(place: Place): void; onclose(): void };
  let { screening, matches, onchoose, onclose }: Props = $props();

  const { seats, own, any_seat } = $derived(screening.outline);
  const viewpoints = $derived<Viewpoint[]>(any_seat ? ["all", "none", ...seats.keys()] : own === null ? ["none"] : [own, "none"]);
</script>

<Sheet title={t("replay-programme")} {onclose}>
  <h3>{t("replay-through")}</h3>
  <div class="viewpoints">
    {#each viewpoints as seat (seat)}
      <button aria-pressed={seat === screening.viewpoint} onclick={() => onchoose({ ...screening.place, seat })}>
        <Through viewpoint={seat} {seats} />
        {#if seat === own}<small>{t("you")}</small>{/if}
        {#if seat === screening.viewpoint}<span class="tick"><Icon name="check" /></span>{/if}
      </button>
    {/each}
  </div>
  {#if !any_seat}<p class="help">{t("replay-own-seat-only")}</p>{/if}

  {#if matches.length > 1}
    <h3>{t("replay-matches")}</h3>
    <div class="matches">
      {#each matches.toReversed() as { match, game, seats, result } (match)}
        {const winners = $derived(result?.winners.map((seat) => seats[seat].name) ?? [])}
        <button aria-pressed={match === screening.match} onclick={() => (match === screening.match ? onclose() : onchoose({ match }))}>
          <span class="cover"><Cover {game} /></span>
          <span class="words">
            <b>{t("replay-match", { match })} · {titleOf(game)}</b>
            <small>{winners.length ? t("replay-won-by", { names: listed(winners) }) : listed(seats.map(({ name }) => name))}</small>
          </span>
          {#if match === screening.match}<span class="tick"><Icon name="check" /></span>{/if}
        </button>
      {/each}
    </div>
  {/if}
  <p class="help keys">{t("replay-keys")}</p>
</Sheet>

<style>
  .viewpoints,
  .matches {
    display: grid;
    gap: 0.4rem;
  }

  .viewpoints {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10rem), 1fr));
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
    min-height: 3rem;
    padding: 0.3rem 0.6rem;
    border: 2px solid var(--paper-shade);
    border-radius: 0.7rem;
    background: var(--paper-light);
    font-weight: 800;
    text-align: start;
  }

  button:hover,
  [aria-pressed="true"] {
    border-color: var(--ink);
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .tick {
    margin-inline-start: auto;
  }

  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 800;
  }

  small {
    color: var(--ink-soft);
    font-weight: 600;
  }

  .cover {
    flex: none;
    width: 4.6rem;
    overflow: hidden;
    border-radius: 0.4rem;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
