<!-- A dialog that rises from the bottom of a phone, and sits in the middle of a larger screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { closeOnBack } from "../shell/route.svelte";
  import { t } from "../shell/words.svelte";
  import Countdown from "./Countdown.svelte";
  import Icon from "./Icon.svelte";
  import { getTurnClock, HURRY_MS } from "./turnClock";

  type Props = { title: string; size?: "wide" | "tall"; onclose(): void; children: Snippet; footer?: Snippet };
  let { title, size, onclose, children, footer }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let pressedOutside = false;

  $effect(() => closeOnBack(() => dialog.close()));

  // A sheet covers the dock, so it shows the turn clock, and gets out of the way before that runs out.
  const clock = $derived.by(getTurnClock());
  $effect(() => {
    const untilHurry = clock === null ? 0 : clock - HURRY_MS - performance.now();
    if (untilHurry <= 0) return;
    const timer = setTimeout(() => dialog.close(), untilHurry);
    return () => clearTimeout(timer);
  });
</script>

<!-- svelte-ignore a11y_click_events_have_key_events -->
<dialog
  bind:this={dialog}
  class={size}
  aria-labelledby={id}
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === dialog)}
  onclick={() => pressedOutside && dialog.close()}
  {@attach (node) => node.showModal()}
>
  <header>
    <!-- svelte-ignore a11y_autofocus -->
    <h2 {id} tabindex="-1" autofocus>{title}</h2>
    {#if clock !== null}<Countdown ends={clock} />{/if}
    <button aria-label={t("close")} onclick={() => dialog.close()}><Icon name="close" /></button>
  </header>
  <!-- A long text must scroll by keyboard too. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 30rem;
    max-height: 92dvh;
    margin: auto auto 0;
    padding: 0;
    overflow: hidden;
    border: 2px solid var(--edge);
    border-radius: 1.1rem 1.1rem 0 0;
    background: var(--paper);
    color: var(--ink);
    font-size: 1rem;
    animation: rise 0.2s;
  }

  dialog::backdrop {
    background: #140a17b0;
  }

  .wide {
    max-width: 52rem;
  }

  .tall {
    height: 75dvh;
  }

  .tall .body {
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
  }

  header {
    display: flex;
    align-items: center;
    padding: 0.25rem 0.25rem 0.25rem 1rem;
    border-bottom: 3px solid var(--gold);
    background: var(--banner-red);
    color: var(--on-dark);
  }

  h2 {
    flex: 1;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }

  button {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    outline-offset: -3px;
  }

  .body {
    min-height: 0;
    padding: 1rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    grid-auto-rows: max-content;
    position: relative;
    outline-offset: -3px;
  }

  footer {
    padding: 0.6rem 1rem 0.85rem;
    background: var(--paper-shade);
  }

  @media (min-width: 40rem) {
    dialog {
      max-height: 88dvh;
      margin: auto;
      border-radius: 1.1rem;
    }
  }

  @media (max-width: 19rem) {
    dialog {
      max-height: 100dvh;
    }

    .tall {
      height: 92dvh;
    }

    header {
      padding: 0 0 0 12px;
    }

    h2 {
      font-size: 1.1rem;
    }

    button {
      flex: none;
      width: 2rem;
      height: 2rem;
    }

    .body,
    footer {
      padding: 12px;
    }
  }
</style>
