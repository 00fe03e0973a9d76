<script lang="ts">
  import type { Bilingual } from "../../../shell/types";
  import { local, t, typeset } from "../../../shell/words.svelte";
  import { piece } from "../drawings";

  let { text }: { text: Bilingual } = $props();
</script>

<p><img src={piece("ability")} alt="" /><span><b class="rubric">{t("standing-rule")}</b> {typeset(local(text))}</span></p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.35em 0.6em;
    border: 1px dashed #8a2232;
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--paper-light) 60%, transparent);
    font-size: 0.88em;
    font-weight: 700;
    line-height: 1.2;
  }

  img {
    width: 2.2em;
  }

  b {
    display: block;
  }
</style>
