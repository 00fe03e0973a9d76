<script lang="ts">
  import { untrack } from "svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import bot from "../art/bot.svg";
  import type { Table } from "../session/table.svelte";
  import ShareLink from "../ShareLink.svelte";
  import { t } from "../words.svelte";

  type Props = { table: Table; number: number; name: string; levels: string[]; onclose(): void };
  let { table, number, name, levels, onclose }: Props = $props();

  const former = untrack(() => name);
  let newcomer = $state("");
  let token = $state<string>();

  async function toBot(level: string) {
    if (await table.asHost("PUT", `/seats/${number}`, { bot: level })) onclose();
  }

  async function toNewcomer(event: SubmitEvent) {
    event.preventDefault();
    token = (await table.asHost<{ token: string }>("PUT", `/seats/${number}`, { name: newcomer }))?.token;
  }
</script>

<Sheet title={t("hand-over-of", { name: former })} {onclose}>
  {#if token}
    <ShareLink asked={table.links({ seat_token: token })} help={t("hand-over-link", { name })} />
    <button class="button" onclick={() => table.playAs(token)}>{t("play-here")}</button>
  {:else}
    <p class="help">{t("hand-over-help")}</p>
    <h3>{t("to-a-bot")}</h3>
    <div class="row">
      {#each levels as level (level)}
        <button class="button small" onclick={() => toBot(level)}><img src={bot} alt="" /> {t(`level-${level}`)}</button>
      {/each}
    </div>
    <h3>{t("to-a-newcomer")}</h3>
    <form class="row" onsubmit={toNewcomer}>
      <input dir="auto" aria-label={t("their-name")} placeholder={t("their-name")} bind:value={newcomer} />
      <button class="button small">{t("make-their-link")}</button>
    </form>
  {/if}
</Sheet>

<style>
  img {
    width: 1.4rem;
  }

  input {
    flex: 1;
    width: 8rem;
  }
</style>
