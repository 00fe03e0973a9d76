<!-- The ways to open the table's shared screen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import type { Links, Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import { t } from "../words.svelte";

  let { table, onclose }: { table: Table; onclose(): void } = $props();

  const asked = untrack(() => table.request<Links & { code: string }>("POST", "/screen"));
  const home = (url: string) => url.replace(/^http:\/\//, "").replace(/\/t\/[^/]+$/, "");
</script>

<Sheet title={t("screen")} {onclose}>
  <p>{t("screen-pitch")}</p>
  <ShareLink {asked} help={t("screen-help")} />
  {#await asked then answer}
    {#if answer?.links.length}
      <p class="help">{t("screen-type")}</p>
      <p class="address" data-code={answer.code}>{home(answer.links[0].url)}/tv/<b>{answer.code}</b></p>
    {/if}
  {/await}
  <a class="button" href="t/{table.id}?screen" target="_blank">{t("screen-here")}</a>
</Sheet>

<style>
  .address {
    margin-top: -0.4rem;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--paper-shade);
    font-size: 1.2rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 900;
    letter-spacing: 0.08em;
  }
</style>
