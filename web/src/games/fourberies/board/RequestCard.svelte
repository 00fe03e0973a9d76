<!-- A request's face: what it pays, and for what. -->
<script lang="ts">
  import { local } from "../../../shell/words.svelte";
  import { art } from "../cards";
  import type { View } from "../view";
  import Ecus from "./Ecus.svelte";

  type Props = { view: View; request: string; secret?: boolean; brief?: boolean };
  let { view, request, secret = false, brief = false }: Props = $props();

  const { name, text, pays } = $derived(view.pack.requests[request]);
</script>

<span class={["request printed", { brief, secret }]}>
  <img src={art(secret ? "request" : "request-open")} alt="" />
  <span class="words">
    <b>{local(name)}</b>
    <span><Ecus>{pays}</Ecus> {local(text)}</span>
  </span>
</span>

<style>
  .request {
    display: flex;
    align-items: center;
    gap: 0.4em;
    height: 100%;
    padding: 0.3em 0.45em;
    border: 1.5px solid var(--ink);
    border-radius: 0.45em;
    background: var(--paper-light);
    color: var(--ink);
    line-height: 1.12;
    text-align: left;
  }

  .secret {
    background: #fbe3dc;
  }

  img {
    flex: none;
    width: 2.3em;
  }

  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--red);
    font: 800 1.08em/1.1 var(--display);
  }

  .brief {
    padding: 0.15em 0.3em;
  }

  .brief img {
    width: 1.6em;
  }

  .brief b {
    display: none;
  }

  @media (max-width: 61.99rem) {
    .brief .words span {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  .brief .words span > :global(span) {
    vertical-align: bottom;
  }
</style>
