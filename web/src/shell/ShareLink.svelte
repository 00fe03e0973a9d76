<script lang="ts">
  import Icon from "../parts/Icon.svelte";
  import { saveFile } from "./saveFile";
  import type { Links } from "./session/table.svelte";
  import { t } from "./words.svelte";

  type Props = {
    asked: Promise<Links | undefined>;
    help: string;
    /** For the reader's own use: a link to show even when nobody else could follow it. */
    here?: string;
    /** The name under which the link can be saved. */
    file?: string;
  };
  let { asked, help, here, file }: Props = $props();

  let chosen = $state(0);
  let outcome = $state("");
  let field = $state<HTMLInputElement>();

  async function copy(url: string) {
    field?.select();
    // Plain http has no clipboard, so the older command stands in. If both fail, the link is at least selected.
    const copied = await (navigator.clipboard?.writeText(url).then(() => true) ?? Promise.reject()).catch(() =>
      document.execCommand("copy"),
    );
    outcome = copied ? "link-copied" : "link-selected";
  }
</script>

{#await asked then answer}
  {const links = $derived(answer?.links ?? [])}
  {#if links.length || here}
    {const link = $derived(links[chosen % links.length] ?? { url: here })}
    <div class="share">
      {#if link.qr}<img src={link.qr} alt={t("qr-code")} />{/if}
      <div class="stack">
        <p class="help">{help}</p>
        <input readonly value={link.url} aria-label={t("link")} bind:this={field} onfocus={() => field?.select()} />
        <div class="row">
          <button class="button small" onclick={() => copy(link.url)}><Icon name="copy" /> {t("copy-link")}</button>
          {#if file}
            <button class="button small" onclick={() => saveFile(file, `${link.url}\n`, "text/plain")}>{t("save-link")}</button>
          {/if}
          {#if link.qr && "share" in navigator}
            <button class="button small" onclick={() => navigator.share({ url: link.url }).catch(() => {})}>
              {t("send-link")}
            </button>
          {/if}
          {#if links.length > 1}
            <button class="button small" onclick={() => chosen++}>{t("other-address")}</button>
          {/if}
          <span class="help" role="status">{outcome && t(outcome)}</span>
        </div>
      </div>
    </div>
  {/if}
  {#if answer?.why_none === "not-shared"}
    <div class="stack">
      <p>{t("not-shared")}</p>
      <code>scripts/play --share</code>
      <p class="help">{t("not-shared-far")}</p>
    </div>
  {:else if answer?.why_none}
    <p>{t("no-network")}</p>
  {/if}
{/await}

<style>
  .share {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.75rem 1rem;
  }

  .share .stack {
    flex: 1 1 13rem;
  }

  img {
    width: 11rem;
    height: 11rem;
    border: 2px solid var(--ink);
    border-radius: 0.5rem;
  }

  code {
    padding: 0.6rem 0.8rem;
    border-radius: 0.5rem;
    background: var(--ink);
    color: var(--gold);
    user-select: all;
  }
</style>
