<!-- The private link to this seat: for another device and, in a campaign, to come back by. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import type { Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import { t } from "../words.svelte";

  let { table, onclose }: { table: Table; onclose(): void } = $props();

  const [asked, here, campaign] = untrack(() => [table.links(table.ownKeys), table.ownLinkHere, table.frame?.campaign] as const);

  $effect(() => {
    if (campaign) untrack(() => table.stopOfferingLink());
  });
</script>

<Sheet title={t(campaign ? "own-link" : "carry")} {onclose}>
  <ShareLink {asked} {here} help={t(campaign ? "own-link-help" : "carry-help")} file={campaign ? `tablee-${table.frame?.game}.txt` : undefined} />
</Sheet>
