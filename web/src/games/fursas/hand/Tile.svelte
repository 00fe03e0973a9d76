<script lang="ts">
  import { t } from "../../../shell/words.svelte";
  import { art } from "../art";
  import type { SavedTest } from "../view";

  let { test, onclick }: { test: SavedTest; onclick(): unknown } = $props();
</script>

<button type="button" class="button" data-spot="test-{test.base}" {onclick}>
  <span class="name">
    {#if test.figure}<small class="clipped"><bdi>{test.figure}</bdi></small>{/if}
    <span class="clipped"><bdi>{test.what}</bdi></span>
  </span>
  {#if test.raises}<img src={art("ability")} alt={t("raises-count", { count: test.raises })} />{/if}
  <b>{test.base}</b>
</button>

<style>
  button {
    gap: 0.2rem;
    min-width: 0;
    min-height: 3rem;
    padding: 0.1rem 0.3rem 0.1rem 0.6rem;
    background: linear-gradient(#1f747c, #17565f);
    color: var(--on-dark);
    text-align: left;
  }

  .name {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  small {
    color: #ffe28a;
    font-size: 0.72rem;
  }

  img {
    width: 1.2rem;
  }

  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    background: var(--paper);
    clip-path: polygon(50% 0, 100% 42%, 100% 66%, 50% 100%, 0 66%, 0 42%);
    color: var(--ink);
    font-weight: 900;
  }
</style>
