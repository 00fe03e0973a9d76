<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import { preferences } from "../preferences.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import { followEnd } from "./followEnd";

  let { table }: { table: Table } = $props();

  let text = $state("");
  let name = $state(preferences.name);
  let sending = false;
  let field = $state<HTMLInputElement>();

  $effect(() => {
    if (!table.talk.called) return;
    table.talk.called = false;
    field?.focus();
  });

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const sent = text;
    // The words stay in the box until the server has them.
    const line = await table.asPlayer("POST", "/chat", { text: sent, to: table.talk.to ?? undefined, name: name.trim() || t("spectator") });
    if (line && text.startsWith(sent)) text = text.slice(sent.length);
    sending = false;
  }
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol tabindex="0" aria-label={t("chat")} aria-live="polite" {@attach followEnd}>
    {#each table.talk.lines as line (line)}
      <li>
        {#if line.seat === null}<Icon name="eye" />{:else}<Emblem seat={line.seat} size="1.25rem" />{/if}
        <p><b><bdi>{line.name}</bdi></b> <bdi>{line.text}</bdi></p>
      </li>
    {:else}
      <li class="help">{t("chat-silent")}</li>
    {/each}
  </ol>
  <form onsubmit={send}>
    {#if table.frame?.seat === null}
      <input class="name" dir="auto" aria-label={t("your-name")} placeholder={t("name")} bind:value={name} />
    {/if}
    <input dir="auto" aria-label={t("chat-write")} placeholder={t("chat-write")} enterkeyhint="send" bind:value={text} bind:this={field} />
    <button class="button small" aria-label={t("chat-send")}><Icon name="send" /></button>
  </form>
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    min-height: 0;
  }

  ol {
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    gap: 0.45rem;
    padding: 0.15rem 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 900;
  }

  form {
    display: flex;
    gap: 0.4rem;
    padding-bottom: 2px;
  }

  input {
    flex: 1;
    font-size: 1rem;
  }

  .name {
    flex: 0 0 4.75rem;
  }
</style>
