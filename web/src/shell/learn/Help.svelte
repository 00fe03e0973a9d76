<!-- A game's aid, with its full rules and its tutorial one tap further. -->
<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import { api } from "../api";
  import type { GameModule } from "../games";
  import { route } from "../route.svelte";
  import { t } from "../words.svelte";
  import owl from "./art/owl.svg";
  import { lessonAddress } from "./leaving";

  let { id, game, tutorial = true }: { id: string; game: GameModule; tutorial?: boolean } = $props();

  let inFull = $state(false);
  let taught = $state<string[]>([]);

  $effect(() => {
    if (tutorial) api<string[]>("GET", "lessons").then((games) => (taught = games), () => {});
  });
</script>

<nav>
  {#if game.Aid && game.Rules}
    <button class="button" data-help={inFull ? "aid" : "rules"} onclick={() => (inFull = !inFull)}>
      <Icon name={inFull ? "eye" : "book"} />{t(inFull ? "aid-in-full" : "full-rules")}
    </button>
  {/if}
  {#if taught.includes(id)}
    <a class="button primary" data-help="lesson" href={lessonAddress(id, route.table)} target="_blank">
      <img src={owl} alt="" />{t("lesson")}<span class="unseen">{t("lesson-new-tab")}</span>
    </a>
  {/if}
</nav>
{#if game.Aid && !inFull}
  <game.Aid />
{:else}
  {#if game.Rules}<game.Rules />{:else}<p>{t("game-pitch")}</p>{/if}
  <p class="help">{t("game-credits")}</p>
{/if}

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-top: -0.4rem;
  }

  nav:not(:has(*)) {
    display: none;
  }

  .button {
    flex: 1 1 9rem;
    padding: 0 0.4rem;
    font-size: 0.95rem;
  }

  img {
    width: 1.9rem;
  }
</style>
