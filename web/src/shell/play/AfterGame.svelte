<script lang="ts">
  import Icon from "../../parts/Icon.svelte";
  import ReplayButton from "../replay/ReplayButton.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";

  let { table }: { table: Table } = $props();
</script>

<div class="row">
  {#if table.frame?.campaign?.over}
    <a class="button" href="./">{t("home")}</a>
  {:else if table.frame?.campaign && table.frame.host}
    <button class="button primary" onclick={() => (table.sheet = "next-match")}><Icon name="play" /> {t("next-match")}</button>
  {:else if table.frame?.campaign}
    <p>{t(table.people.length ? "next-match-wait" : "next-match-watch")}</p>
  {:else if table.frame?.host}
    <button class="button primary" onclick={() => table.asHost("POST", "/rematch")}>
      <Icon name="again" />
      {t("rematch")}
    </button>
    <button class="button" onclick={() => table.asHost("PATCH", "", { game: table.frame?.game })}>{t("another-game")}</button>
  {:else}
    <p>{t("host-chooses-next")}</p>
  {/if}
  <ReplayButton {table} />
</div>

<style>
  div {
    justify-content: center;
    text-align: center;
  }

  /* A host's three buttons take one row of a phone, and leave the rest to the scores. */
  @media (max-width: 32rem) {
    div:global(:has(.button:nth-child(3))) {
      gap: 0.35rem;

      :global(.button) {
        flex: 1 1 auto;
        padding-inline: 0.4rem;
        font-size: 0.88rem;
      }

      :global(svg) {
        display: none;
      }
    }
  }
</style>
