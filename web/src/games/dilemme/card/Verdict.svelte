<!-- The side that carried a vote, as a seal on a ribbon. -->
<script lang="ts">
  import type { Bilingual } from "../../../shell/types";
  import { local, t } from "../../../shell/words.svelte";
  import { piece } from "../drawings";
  import type { Side } from "../view";

  let { side, label, count }: { side: Side | null; label: Bilingual; count?: string } = $props();
</script>

<p style:background={side ? `var(--${side})` : "var(--plum-light)"}>
  <img src={piece(side ?? "event")} alt="" />
  <span>
    {#if side}<small>{t("vote-won", { side })} {count}</small>{/if}
    <b>{local(label)}</b>
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em 1.6em 0.3em 0.5em;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.9em) 50%, 100% 100%, 0 100%);
    color: #fff;
  }

  img {
    width: 2.3em;
    filter: drop-shadow(0 0 1px #fff);
  }

  small {
    display: block;
    font-size: 0.72em;
    font-weight: 800;
  }

  b {
    display: block;
    font: 800 1.25em/1.05 var(--display);
  }
</style>
