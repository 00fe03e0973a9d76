<!-- Asks the host for someone's name, seats them, then shows the private link to their seat. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import { t } from "../words.svelte";

  type Props = {
    table: Table;
    action: string;
    seat(name: string): Promise<{ token: string } | undefined>;
    /** Shown above the name, until the seat is given. */
    children: Snippet;
  };
  let { table, action, seat, children }: Props = $props();

  let name = $state("");
  let token = $state<string>();
  let asking = $state(false);

  async function give(event: SubmitEvent) {
    event.preventDefault();
    asking = true;
    token = (await seat(name))?.token;
    asking = false;
  }
</script>

{#if token}
  <ShareLink asked={table.links({ seat_token: token })} help={t("hand-over-link", { name })} />
  <button class="button" onclick={() => table.playHere(token!)}>{t("play-here")}</button>
{:else}
  {@render children()}
  <form class="row" onsubmit={give}>
    <input dir="auto" aria-label={t("their-name")} placeholder={t("their-name")} bind:value={name} />
    <button class="button small" disabled={asking}>{action}</button>
  </form>
{/if}

<style>
  input {
    flex: 1;
    width: 8rem;
  }
</style>
