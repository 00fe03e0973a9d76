<!-- How far the epilogue has been read, and the way back. -->
<script lang="ts">
  import Icon from "../../../parts/Icon.svelte";
  import { t } from "../../../shell/words.svelte";

  let { page, pages, onback }: { page: number; pages: number; onback(): void } = $props();
</script>

<nav>
  <button class="gilded" aria-label={t("previous-page")} title={t("previous-page")} data-back onclick={onback}><Icon name="back" /></button>
  <span role="img" aria-label={t("page-of", { page: page + 1, pages })}>
    {#each { length: pages } as _, leaf}<i class={{ read: leaf <= page }}></i>{/each}
  </span>
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr) 2.75rem;
    align-items: center;
    width: min(100%, 39rem);
    margin: 0.4rem auto -0.6rem;
    padding: 0 0.5rem;
  }

  button {
    display: grid;
    place-items: center;
    height: 2.75rem;
  }

  span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1.5px solid var(--gold);
    rotate: 45deg;
  }

  .read {
    background: var(--gold);
  }
</style>
