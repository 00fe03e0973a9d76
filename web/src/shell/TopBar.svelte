<script lang="ts">
  import type { Snippet } from "svelte";
  import logo from "./art/logo.svg";
  import { myTables } from "./herald/tables.svelte";
  import { goTo, inPage } from "./route.svelte";
  import { t } from "./words.svelte";

  /** A `crowded` bar has no room for its title on a phone. */
  let { title, crowded = false, children }: { title?: string; crowded?: boolean; children?: Snippet } = $props();

  const calling = $derived(myTables.open ? myTables.elsewhere.length : 0);
</script>

<header class={{ crowded }}>
  <a href="./" onclick={inPage(() => goTo(null))}>
    <img src={logo} alt="" />
    {#if calling}<b aria-hidden="true" title={t("tables-calling", { count: calling })}>{calling}</b>{/if}
    <span class="clipped">{title ?? "Tablée"}</span>
    <span class="unseen">{calling ? `${t("home")}. ${t("tables-calling", { count: calling })}` : t("home")}</span>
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
    container: top-bar / inline-size;
  }

  a {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 2.75rem;
    height: 100%;
    font: 800 1.3rem var(--display);
    text-decoration: none;
  }

  img {
    width: 2rem;
  }

  b {
    position: absolute;
    top: 0.15rem;
    left: 1.25rem;
    min-width: 1.15rem;
    border: 2px solid #1b0f1e;
    border-radius: 1rem;
    background: #d61f38;
    box-sizing: content-box;
    color: #fff;
    font: 900 0.75rem/1.15rem Nunito, sans-serif;
    text-align: center;
    animation: pop 0.3s;
  }

  nav {
    display: flex;
    align-items: center;
  }

  @container top-bar (max-width: 26rem) {
    a {
      gap: 0.3rem;
      font-size: 1.05rem;
    }

    .crowded .clipped {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  @media (max-width: 22rem) {
    .crowded {
      gap: 0;
      padding: 0 0 0 8px;
    }

    header.crowded nav :global(button:has(> svg)) {
      min-width: 44px;
      padding: 0;
    }
  }

  /* With large text on a small screen, only the icons fit. Their words stay, for a screen reader. */
  @container top-bar (max-width: 17rem) {
    a {
      flex: none;
      min-width: 44px;
    }

    img {
      width: 44px;
    }

    a span,
    nav :global(button > span) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    nav :global(button:has(> svg)) {
      min-width: 50px;
      padding: 0;
    }
  }
</style>
