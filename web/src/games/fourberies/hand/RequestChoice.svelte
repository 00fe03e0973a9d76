<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import RequestCard from "../board/RequestCard.svelte";
  import type { View } from "../view";

  type Props = { view: View; request: string; worth: number | undefined; pressed: boolean; onclick(): void };
  let { view, request, worth, pressed, onclick }: Props = $props();
</script>

<button aria-pressed={pressed} data-offer {onclick}>
  <RequestCard {view} {request} secret={!pressed} />
  {#if worth !== undefined}<small>{t("worth-now", { ecus: worth })}</small>{/if}
</button>

<style>
  button {
    display: grid;
    grid-template-rows: 1fr auto;
    border-radius: 0.45rem;
    background: var(--paper-shade);
    font-size: 0.76em;
  }

  [aria-pressed="true"] {
    background: var(--gold);
    box-shadow: 0 0 0 3px #f2b632;
  }

  small {
    font-size: 1em;
    font-weight: 800;
  }
</style>
