<!-- Whatever was tapped, large and in words. -->
<script lang="ts">
  import Sheet from "../../../parts/Sheet.svelte";
  import { listed, local, t } from "../../../shell/words.svelte";
  import Card from "../board/Card.svelte";
  import RequestCard from "../board/RequestCard.svelte";
  import { art, cityName, effectOf, nameOf, needleName, parse } from "../cards";
  import type { Subject } from "../inspection";
  import { type Game, moodOf } from "../view";
  import Account from "./Account.svelte";
  import CardNote from "./CardNote.svelte";
  import Curtain from "./Curtain.svelte";

  let { game, subject, onclose }: { game: Game; subject: Subject; onclose(): void } = $props();

  const view = $derived(game.view);
</script>

{#if "card" in subject}
  {const { family, value } = $derived(parse(subject.card))}
  <Sheet title={nameOf(subject.card, view)} {onclose}>
    <div class="pair">
      <Card card={subject.card} {view} />
      <div class="stack">
        <p><b>{effectOf(subject.card)}</b></p>
        {#if family === "comedian" || family === "tragedian"}
          <p>{t("about-actor", { mood: family === "comedian" ? "comedy" : "tragedy", value })}</p>
        {:else if family === "acrobat"}
          <p>{t(subject.card === "chameleon" ? "about-chameleon" : "about-acrobat")}</p>
        {/if}
      </div>
    </div>
  </Sheet>
{:else if "request" in subject}
  {const secret = $derived(view.you?.requests.includes(subject.request))}
  {const worth = $derived(view.you?.worth[subject.request])}
  <Sheet title={local(view.pack.requests[subject.request].name)} {onclose}>
    <RequestCard {view} request={subject.request} {secret} />
    {#if worth !== undefined}<p><b>{t("about-worth", { ecus: worth })}</b></p>{/if}
    <p>{t(secret ? "about-secret-request" : "about-revealed-request")}</p>
    <p class="help">{t("about-balance")}</p>
  </Sheet>
{:else if "city" in subject}
  {const city = $derived(subject.city)}
  {const able = $derived(view.troupes.flatMap((troupe, seat) => (troupe.spent.includes(city) ? [] : [game.name(seat)])))}
  <Sheet title="{city}. {cityName(view, city)}" {onclose}>
    <img class="landscape" src={art(`city-${city}`)} alt="" />
    <p><b>{t("about-city-visitors", { count: able.length, names: listed(able) })}</b></p>
    {#if view.ox?.city === city}<p>{t("city-barred", { city })}</p>{/if}
    <p class="help">{t(view.cities[city - 1].length ? "about-city" : "about-empty-city")}</p>
    {#each [...view.cities[city - 1]].reverse() as card}<CardNote {card} {view} />{/each}
  </Sheet>
{:else if "troupe" in subject}
  {const troupe = $derived(view.troupes[subject.troupe])}
  <Sheet title={t("troupe-of", { name: game.name(subject.troupe) })} {onclose}>
    <Account {game} seat={subject.troupe} total={troupe.ecus} />
    <p>
      {troupe.leaning ? t("leaning", { mood: moodOf(troupe.leaning), levels: Math.abs(troupe.leaning) }) : t("no-leaning")}
      {t("secret-requests", { count: troupe.secret_requests })}
    </p>
    {#each troupe.revealed as request (request)}<RequestCard {view} {request} />{/each}
    {#each [...[...troupe.actors].sort(), ...troupe.ready] as card}<CardNote {card} {view} />{/each}
    {#each troupe.used as card}<CardNote {card} {view} tired />{/each}
  </Sheet>
{:else}
  <Sheet title={t("king-wants", { mood: moodOf(view.needle) })} {onclose}>
    <Curtain mood={moodOf(view.needle)} />
    <p><b>{t("theatre-summary", { needle: needleName(view.needle), managers: view.troupes.reduce((sum, one) => sum + one.on_stage, 0) })}</b></p>
    <p>{t("rule-king")}</p>
    <p>{t("deck-left", { cards: view.deck })}</p>
  </Sheet>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr);
    align-items: center;
    gap: 1rem;
  }

  b {
    font-weight: 900;
  }

  .landscape {
    width: 100%;
    aspect-ratio: 16 / 7;
    border: 2px solid var(--ink);
    border-radius: 0.75rem;
    object-fit: cover;
  }

  @media (max-width: 19rem) {
    .pair {
      grid-template-columns: minmax(0, 1fr);
    }

    .pair > :global(:first-child) {
      max-width: 7rem;
    }
  }
</style>
