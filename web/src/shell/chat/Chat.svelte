<script lang="ts">
  import { tick } from "svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import Icon from "../../parts/Icon.svelte";
  import seal from "../art/seal.svg";
  import { followEnd } from "../play/followEnd";
  import { preferences } from "../preferences.svelte";
  import type { Table } from "../session/table.svelte";
  import { t } from "../words.svelte";
  import Recipients from "./Recipients.svelte";

  let { table, whispers }: { table: Table; whispers: boolean } = $props();

  let text = $state("");
  let name = $state(preferences.name);
  let sending = false;
  let field = $state<HTMLInputElement>();

  const talk = $derived(table.talk);
  const me = $derived(table.frame?.seat ?? null);
  const seats = $derived(whispers && me !== null ? table.frame!.seats : []);
  const people = $derived(seats.flatMap((one, seat) => (one && !one.bot && seat !== me ? [{ seat, name: one.name }] : [])));
  const recipient = $derived(talk.to === null ? null : table.frame?.seats[talk.to]);
  const prompt = $derived(
    recipient ? t("whisper-to", { name: recipient.name }) : t(people.length ? "chat-write-to-all" : "chat-write"),
  );

  $effect(() => {
    if (!talk.called) return;
    talk.called = false;
    void tick().then(() => field?.focus()); // once the sheet, if there is one, has opened
  });

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const sent = text;
    // The words stay in the box until the server has them.
    const line = await table.asPlayer("POST", "/chat", { text: sent, to: talk.to, name: name.trim() || t("spectator") });
    if (line && text.startsWith(sent)) text = text.slice(sent.length);
    sending = false;
  }
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol tabindex="0" aria-label={t("chat")} aria-live="polite" {@attach followEnd}>
    {#each talk.lines as line (line)}
      {#if line.to !== undefined}
        {const mine = $derived(line.seat === me)}
        <li>
          <button class={["whisper", { mine }]} onclick={() => talk.address(mine ? line.to! : line.seat)}>
            <img src={seal} alt="" />
            <span>
              <small>{mine ? t("whispered-to", { name: line.to_name! }) : t("whispered-by", { name: line.name })}</small>
              <bdi>{line.text}</bdi>
            </span>
          </button>
        </li>
      {:else}
        <li>
          {#if line.seat === null}<Icon name="eye" />{:else}<Emblem seat={line.seat} size="1.25rem" />{/if}
          <p><b><bdi>{line.name}</bdi></b> <bdi>{line.text}</bdi></p>
        </li>
      {/if}
    {:else}
      <li class="help">{t("chat-silent")}</li>
    {/each}
  </ol>
  {#if people.length || talk.to !== null}<Recipients {talk} {people} />{/if}
  <form class={{ sealed: recipient }} onsubmit={send}>
    {#if recipient}
      <small><img src={seal} alt="" />{t(recipient.bot ? "whisper-to-bot" : "whisper-help", { name: recipient.name })}</small>
    {/if}
    {#if me === null}
      <input class="name" dir="auto" aria-label={t("your-name")} placeholder={t("name")} bind:value={name} />
    {/if}
    <input dir="auto" aria-label={prompt} placeholder={prompt} enterkeyhint="send" bind:value={text} bind:this={field} />
    <button class="button small" aria-label={t("chat-send")} disabled={!!recipient?.bot}><Icon name="send" /></button>
  </form>
</div>

<style>
  .chat {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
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

  .whisper,
  .sealed {
    padding: 0.35rem 0.55rem 0.45rem;
    border-radius: 0.8rem;
    background: var(--plum);
    color: var(--on-dark);
  }

  .whisper {
    display: flex;
    align-items: start;
    gap: 0.45rem;
    max-width: 92%;
    border-bottom-left-radius: 0.15rem;
    outline-offset: -3px;
    text-align: start;
  }

  .mine {
    margin-left: auto;
    border-radius: 0.8rem 0.8rem 0.15rem;
    background: var(--plum-light);
  }

  img {
    flex: none;
    width: 1.4rem;
  }

  small {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    gap: 0.35rem;
    color: var(--gold);
    font-weight: 800;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.4rem;
    padding-bottom: 2px;
  }

  input {
    flex: 1;
    font-size: 1rem;
  }

  .sealed input {
    border-color: var(--gold);
    background: var(--night);
    color: var(--on-dark);
  }

  .sealed input::placeholder {
    color: var(--on-dark-soft);
  }

  .name {
    flex: 0 0 4.75rem;
  }
</style>
