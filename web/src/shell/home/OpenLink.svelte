<!-- An installed page has no address bar, and on an iPhone it shares no keys with the browser. -->
<script lang="ts">
  import Sheet from "../../parts/Sheet.svelte";
  import { api, Refused } from "../api";
  import { visit } from "../route.svelte";
  import { t } from "../words.svelte";

  let { onclose }: { onclose(): void } = $props();

  const id = $props.id();
  let pasted = $state("");
  let problem = $state("");

  // A link may come amid a message, and name this server by another address.
  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const [path, table] = pasted.match(/(?<=\/)[tr]\/([a-z0-9]{20})\b(?:\?[\w=&%-]*)?(?:#[\w=&%-]*)?/) ?? [];
    problem = path ? "" : "link-unreadable";
    if (!path) return;
    try {
      await api("GET", `tables/${table}`);
      visit(path);
    } catch (error) {
      problem = error instanceof Refused ? "link-not-here" : "server-unreachable";
    }
  }
</script>

<Sheet title={t("open-link")} {onclose}>
  <form class="stack" {onsubmit}>
    <label for={id}>{t("open-link-help")}</label>
    <input {id} bind:value={pasted} inputmode="url" autocapitalize="off" autocomplete="off" spellcheck="false" aria-invalid={problem !== ""} />
    {#if problem}<p role="alert">{t(problem)}</p>{/if}
    <button class="button primary">{t("open-link-go")}</button>
  </form>
</Sheet>

<style>
  p {
    color: var(--red);
    font-weight: 800;
  }
</style>
