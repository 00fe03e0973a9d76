<!-- The campaign's evenings, latest first, each with its log to read or to save. -->
<script lang="ts">
  import { upTo } from "../../../parts/numbers";
  import Tick from "../../../parts/Tick.svelte";
  import type { Told } from "../../../shell/types";
  import { t } from "../../../shell/words.svelte";
  import { getDesk } from "../desk.svelte";
  import { logStyle } from "../telling";

  const desk = getDesk();
  const { session } = desk;
  let secrets = $state(false);
  let reading = $state.raw<{ evening: number; events: Told[] } | null>(null);

  /** The table may have played other games before its first evening. */
  const matchOf = (evening: number) => session.match - desk.view.evening + evening;

  async function read(evening: number) {
    reading = reading?.evening === evening ? null : { evening, events: await session.eventsOf(matchOf(evening)) };
  }
</script>

{#if desk.gm}<Tick label={t("with-secrets")} bind:checked={secrets} />{/if}
<ol class="stack">
  {#each upTo(desk.view.evening).reverse() as evening (evening)}
    {const past = $derived(desk.view.past[evening - 1])}
    <li>
      <div class="row">
        <h3>{t("evening-begins", { evening })}</h3>
        {#if past}
          <button class="button small" aria-expanded={reading?.evening === evening} onclick={() => read(evening)}>{t("read-log")}</button>
        {/if}
        <button class="button small" onclick={() => session.saveLog(matchOf(evening), secrets)}>{t("export-log")}</button>
      </div>
      <p class="help">
        {past ? t("evening-summary", { scenes: past.scenes, tests: past.tests, names: session.names(past.seats) }) : t("tonight")}
      </p>
      {#if reading?.evening === evening}
        {#each reading.events.slice(1) as event}<p class={["told", logStyle(event)]}>{session.say(event)}</p>{/each}
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    padding-top: 0.5rem;
    border-top: 2px solid var(--paper-shade);
    overflow-wrap: anywhere;
  }

  h3 {
    flex: 1;
    font-size: 1.2rem;
  }

  .told {
    margin-top: 0.25rem;
    font-size: 0.9rem;
  }

  .strong,
  .heading {
    font-weight: 900;
  }

  .heading {
    color: var(--red);
  }

  @media (max-width: 19rem) {
    h3 {
      flex-basis: 100%;
    }
  }
</style>
