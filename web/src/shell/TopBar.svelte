<script lang="ts">
  import type { Snippet } from "svelte";
  import logo from "./art/logo.svg";
  import { goTo } from "./route.svelte";
  import { t } from "./words.svelte";

  let { title, children }: { title?: string; children?: Snippet } = $props();

  function goHome(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(null);
  }
</script>

<header>
  <a href="./" onclick={goHome} aria-label={t("home")}>
    <img src={logo} alt="" />
    <span class="clipped">{title ?? "Tablée"}</span>
  </a>
  <nav>{@render children?.()}</nav>
</header>

<style>
  header {
    position: sticky;
    z-index: 20;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    height: var(--bar);
    padding: 0 0.25rem 0 0.6rem;
    background: #1b0f1e;
    box-shadow: 0 1px 0 #fff2;
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
    height: 100%;
    font: 800 1.3rem var(--display);
    text-decoration: none;
  }

  img {
    width: 2rem;
  }

  nav {
    display: flex;
    align-items: center;
  }
</style>
