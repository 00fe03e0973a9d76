<!-- For a replay with all revealed: each troupe's chosen route, its friend's, and its secret requests. -->
<script lang="ts">
  import Pane from "../../shell/replay/Pane.svelte";
  import type { SecretsProps } from "../../shell/replay/types";
  import { listed, t } from "../../shell/words.svelte";
  import RequestCard from "./board/RequestCard.svelte";
  import Ship from "./board/Ship.svelte";
  import { cityName } from "./cards";
  import type { View } from "./view";

  let { views, names }: SecretsProps<View> = $props();
</script>

{#each views as view, seat}
  {const { friend, requests, programme } = $derived(view.you!)}
  {const route = $derived(view.resolving ? view.troupes[seat].voyage : view.you!.route)}
  <Pane {seat} title={names[seat]}>
    <p class={{ none: !route.length && !programme }}>
      <span class="ship"><Ship {seat} /></span>
      {#if programme}
        {t("secret-programme", { count: programme.comedians })}
      {:else if route.length}
        {t("secret-route", { cities: listed(route.map((city) => `${cityName(view, city)}\u00a0(${city})`)) })}
      {:else}
        {t("secret-no-route")}
      {/if}
    </p>
    {#if friend}
      <p><span class="ship"><Ship {seat} friendly /></span>{t("secret-friend", { city: `${cityName(view, friend)}\u00a0(${friend})` })}</p>
    {/if}
    {#each requests as request (request)}
      <div><RequestCard {view} {request} secret={programme?.request !== request} brief /></div>
    {/each}
  </Pane>
{/each}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-weight: 800;
  }

  .none {
    color: var(--ink-soft);
    font-weight: 600;
  }

  .ship {
    flex: 0 0 1.5rem;
  }
</style>
