<script lang="ts">
  import laurel from "../shell/art/laurel.svg";
  import type { Session } from "../shell/session/session.svelte";
  import type { Result } from "../shell/types";
  import { t } from "../shell/words.svelte";
  import Emblem from "./Emblem.svelte";

  let { session, result }: { session: Session<any>; result: Result } = $props();

  const names = $derived(session.names(result.winners));
  const won = $derived(result.winners.length === 1 && result.winners[0] === session.seat);
</script>

<div class="winners">
  <div class="row">
    {#each result.winners as seat (seat)}
      <span style:background-image="url({laurel})"><Emblem {seat} size="3.2rem" /></span>
    {/each}
  </div>
  <h1>{won ? t("you-win") : t("winners", { count: result.winners.length, names })}</h1>
</div>

<style>
  .winners,
  span {
    display: grid;
    place-items: center;
  }

  .row {
    justify-content: center;
  }

  span {
    width: 6.5rem;
    height: 6.5rem;
    animation: pop 0.7s cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  h1 {
    color: var(--gold);
    font-size: clamp(1.8rem, 5vw, 2.6rem);
    text-align: center;
    text-shadow: 0 2px 0 var(--outline), 0 0 12px var(--outline);
    overflow-wrap: anywhere;
  }
</style>
