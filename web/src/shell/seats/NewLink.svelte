<!-- The host gives a person who has lost their link a new one. -->
<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import type { Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import { t } from "../words.svelte";

  let { table, number, name, onclose }: { table: Table; number: number; name: string; onclose(): void } = $props();

  let token = $state<string>();
  let asking = $state(false);

  async function reissue() {
    asking = true;
    token = (await table.asHost<{ token: string }>("POST", `/seats/${number}/link`))?.token;
    asking = false;
  }
</script>

<Sheet title={t("new-link-for", { name })} {onclose}>
  {#if token}
    <ShareLink asked={table.links({ seat_token: token })} help={t("hand-over-link", { name })} />
    <button class="button" onclick={() => table.playHere(token!)}>{t("play-here")}</button>
  {:else}
    <p>{t("new-link-help", { name })}</p>
    <button class="button primary" disabled={asking} onclick={reissue}>{t("make-their-link")}</button>
  {/if}
</Sheet>
